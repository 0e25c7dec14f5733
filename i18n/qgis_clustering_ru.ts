<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Translated by a language model, and not reviewed by a native speaker. -->
<TS version="2.1" language="ru" sourcelanguage="en_GB">
  <context>
    <name>@default</name>
    <message>
      <source>Adaptive density</source>
      <translation>Адаптивная плотность</translation>
    </message>
    <message>
      <source>cluster,density,hot spot,hotspot,automatic,no parameters,klyshinsky,noise</source>
      <translation>cluster,density,hot spot,hotspot,automatic,no parameters,klyshinsky,noise,кластер,кластеризация,плотность,очаг,горячие точки,автоматически,без параметров,клышинский,шум</translation>
    </message>
    <message>
      <source>Finds clusters of any shape and density with no distance and no count. Use it for a first look at data that you do not know.
Each cluster grows downhill from a peak of density (Klyshinsky's method). Neighbouring hills are then merged unless the dip between them is deeper than chance explains, and an even or thin background becomes noise. DENSITY is high where points are close together.
For fewer, larger clusters, raise the neighbours for density. Shapes that cross, with no dip between them, are not separated. Where density falls off gradually, as round a city, the clusters are whole districts: use Find hot spots for their centres.</source>
      <translation>Находит кластеры любой формы и плотности, не требуя ни расстояния, ни числа кластеров. Подходит для первого знакомства с данными.
Каждый кластер растёт от пика плотности вниз по склону (метод Клышинского). Затем соседние холмы объединяются, если провал между ними можно объяснить случайностью, а равномерный или редкий фон становится шумом. Значение DENSITY высоко там, где точки лежат тесно.
Чтобы кластеров было меньше, а сами они крупнее, увеличьте число соседей для плотности. Фигуры, которые пересекаются без провала между ними, не разделяются. Там, где плотность убывает постепенно, как вокруг города, кластерами становятся целые районы: их центры покажет алгоритм «Найти очаги».</translation>
    </message>
    <message>
      <source>Merging</source>
      <translation>Объединение</translation>
    </message>
    <message>
      <source>saddle: merge hills without a real dip between them. border: the paper's rule, which merges hills that touch; for clean curves without noise. none: keep every hill, for many small clusters that touch.</source>
      <translation>saddle: объединять холмы, между которыми нет настоящего провала. border: правило из статьи, объединяет соприкасающиеся холмы; для чётких кривых без шума. none: сохранять все холмы; для множества мелких соприкасающихся кластеров.</translation>
    </message>
    <message>
      <source>Neighbours for density</source>
      <translation>Число соседей для плотности</translation>
    </message>
    <message>
      <source>About the smallest cluster that can be seen. Left empty, 16 for saddle and otherwise 10, or fewer on a small layer.</source>
      <translation>Примерный размер наименьшего кластера, который можно различить. Если не задано: 16 для saddle, иначе 10, а для небольшого слоя меньше.</translation>
    </message>
    <message>
      <source>Neighbours for links</source>
      <translation>Число соседей для связей</translation>
    </message>
    <message>
      <source>How far a cluster reaches as it grows. Left empty, 10 for saddle and otherwise 20.</source>
      <translation>Как далеко дотягивается растущий кластер. Если не задано: 10 для saddle, иначе 20.</translation>
    </message>
    <message>
      <source>Close pairs that two hills may share</source>
      <translation>Допустимое число близких пар у двух холмов</translation>
    </message>
    <message>
      <source>With border merging, hills with more close pairs than this merge. Raise it for more clusters.</source>
      <translation>В режиме border объединяются холмы, у которых близких пар больше этого числа. Увеличьте его, чтобы получить больше кластеров.</translation>
    </message>
    <message>
      <source>No area is denser than chance explains. To see smaller clusters, lower DENSITY_NEIGHBORS.</source>
      <translation>Нигде плотность не выше той, что объясняется случайностью. Чтобы увидеть более мелкие кластеры, уменьшите DENSITY_NEIGHBORS.</translation>
    </message>
    <message>
      <source>Raise DENSITY_NEIGHBORS, and leave MERGE at saddle.</source>
      <translation>Увеличьте DENSITY_NEIGHBORS и оставьте для MERGE значение saddle.</translation>
    </message>
    <message>
      <source>To split it, lower the neighbours for density (DENSITY_NEIGHBORS), or set MERGE to none.</source>
      <translation>Чтобы разделить его, уменьшите число соседей для плотности (DENSITY_NEIGHBORS) или задайте для MERGE значение none.</translation>
    </message>
    <message>
      <source>Assign points to existing clusters</source>
      <translation>Отнести точки к готовым кластерам</translation>
    </message>
    <message>
      <source>cluster,assign,predict,new points,nearest,join,zones,territory,allocate,update</source>
      <translation>cluster,assign,predict,new points,nearest,join,zones,territory,allocate,update,кластер,отнести,назначить,прогноз,новые точки,ближайший,присоединить,зоны,территория,распределить,обновить</translation>
    </message>
    <message>
      <source>Gives new points the clusters of an earlier result, under the same ids. Use it to add next month's events to this month's hot spots, or new customers to their zones.
With clustered points or centres, each point takes the cluster of the nearest one. Set a greatest distance to leave far points out.
With outlines, each point takes the cluster of the polygon that holds it, or of the smallest if there are several. A point outside them all gets NULL, unless one is within the greatest distance.</source>
      <translation>Относит новые точки к кластерам из прежнего результата, сохраняя их идентификаторы. Подходит, чтобы добавить события следующего месяца к очагам текущего или распределить новых клиентов по зонам.
Если заданы точки с кластерами или центры, каждая новая точка получает кластер ближайшего из этих объектов. Чтобы не учитывать далёкие точки, задайте наибольшее расстояние.
Если заданы контуры, точка получает кластер полигона, в который попадает, а если таких несколько — наименьшего из них. Точка вне всех полигонов получает NULL, если ни один из них не лежит в пределах наибольшего расстояния.</translation>
    </message>
    <message>
      <source>The field of that layer that holds the ids. Rows with NULL or -1 are noise, and are not used.</source>
      <translation>Поле этого слоя с идентификаторами кластеров. Строки с NULL или -1 считаются шумом и не используются.</translation>
    </message>
    <message>
      <source>Cluster field</source>
      <translation>Поле кластера</translation>
    </message>
    <message>
      <source>Existing clusters</source>
      <translation>Готовые кластеры</translation>
    </message>
    <message>
      <source>Clustered points, centres or outlines, in any CRS.</source>
      <translation>Точки с кластерами, центры или контуры в любой системе координат.</translation>
    </message>
    <message>
      <source>Greatest distance</source>
      <translation>Наибольшее расстояние</translation>
    </message>
    <message>
      <source>A point that is further from every cluster gets NULL. Along a network with speeds, it is minutes.</source>
      <translation>Точка, которая лежит дальше от всех кластеров, получает NULL. Для сети со скоростями задаётся в минутах.</translation>
    </message>
    <message>
      <source>No row of CLUSTERS_LAYER has a cluster in the field {name}. Choose another CLUSTER_FIELD.</source>
      <translation>Ни у одной строки CLUSTERS_LAYER в поле {name} не указан кластер. Выберите другое поле в CLUSTER_FIELD.</translation>
    </message>
    <message>
      <source>Raise the greatest distance (MAX_DISTANCE), and check that both layers have the right CRS.</source>
      <translation>Увеличьте наибольшее расстояние (MAX_DISTANCE) и проверьте системы координат обоих слоёв.</translation>
    </message>
    <message>
      <source>Along a network, CLUSTERS_LAYER must hold points or centres, not outlines.</source>
      <translation>При расчёте по сети в CLUSTERS_LAYER должны быть точки или центры, а не контуры.</translation>
    </message>
    <message>
      <source>Outlines are flat, so leave USE_Z and HEIGHT_FIELD empty.</source>
      <translation>Контуры плоские, поэтому не задавайте USE_Z и HEIGHT_FIELD.</translation>
    </message>
    <message>
      <source>Balanced zones</source>
      <translation>Сбалансированные зоны</translation>
    </message>
    <message>
      <source>cluster,equal size,same size,capacity,territory,territories,zones,districts,workload,constrained,assign</source>
      <translation>cluster,equal size,same size,capacity,territory,territories,zones,districts,workload,constrained,assign,кластер,кластеризация,равный размер,одинаковый размер,вместимость,территория,территории,зоны,округа,участки,нагрузка,ограничения,распределить</translation>
    </message>
    <message>
      <source>Divides the points into compact zones of equal size, or with hard limits on each zone's load: its number of points, or the sum of a weight field. Use it for territories, delivery rounds and survey areas.
Give only a number of clusters for equal loads, only a maximum for as few zones as fit, or any mix of the three. With a layer of centres, such as depots or schools, the centres stay put and each takes points up to its capacity, or an equal share. They keep their order and their attributes.
A request that cannot be met is refused, with the arithmetic. Where a zone holds only a few heavy points and the limits are tight, zones overlap: allow a few more zones.</source>
      <translation>Делит точки на компактные зоны равного размера или с жёсткими ограничениями на нагрузку каждой зоны, то есть на число её точек или сумму по полю веса. Подходит для территорий, участков доставки и обследования.
Задайте только число кластеров, чтобы нагрузки были равными, только максимум, чтобы зон было как можно меньше, или любое сочетание трёх параметров. Если задан слой центров, например складов или школ, центры остаются на месте, и каждый получает точки в пределах своей вместимости либо равную долю. Порядок и атрибуты центров сохраняются.
Если условия невыполнимы, алгоритм останавливается и объясняет причину с расчётом. Когда в зоне лишь несколько точек с большим весом, а ограничения жёсткие, зоны перекрываются: разрешите чуть больше зон.</translation>
    </message>
    <message>
      <source>Number of clusters</source>
      <translation>Число кластеров</translation>
    </message>
    <message>
      <source>Leave it empty to let the limits decide.</source>
      <translation>Оставьте пустым, чтобы число определили ограничения.</translation>
    </message>
    <message>
      <source>Minimum load</source>
      <translation>Минимальная нагрузка</translation>
    </message>
    <message>
      <source>No zone has fewer points, or less weight.</source>
      <translation>Число точек или их вес в каждой зоне будет не меньше этого значения.</translation>
    </message>
    <message>
      <source>Maximum load</source>
      <translation>Максимальная нагрузка</translation>
    </message>
    <message>
      <source>No zone has more points, or more weight.</source>
      <translation>Число точек или их вес в каждой зоне будет не больше этого значения.</translation>
    </message>
    <message>
      <source>Given centres</source>
      <translation>Заданные центры</translation>
    </message>
    <message>
      <source>Points, in any CRS, to which the input is assigned.</source>
      <translation>Точки в любой системе координат, между которыми распределяются исходные объекты.</translation>
    </message>
    <message>
      <source>Share equally among the given centres</source>
      <translation>Делить поровну между заданными центрами</translation>
    </message>
    <message>
      <source>Otherwise each point goes to the nearest centre that has room.</source>
      <translation>Иначе каждая точка отходит к ближайшему центру, у которого есть свободное место.</translation>
    </message>
    <message>
      <source>Capacity of each given centre</source>
      <translation>Вместимость каждого заданного центра</translation>
    </message>
    <message>
      <source>Where it is NULL, the maximum load applies.</source>
      <translation>Там, где стоит NULL, действует максимальная нагрузка.</translation>
    </message>
    <message>
      <source>Sum of squared distances to the centres</source>
      <translation>Сумма квадратов расстояний до центров</translation>
    </message>
    <message>
      <source>CAPACITY_FIELD needs a layer of centres (CENTERS_LAYER).</source>
      <translation>Для CAPACITY_FIELD нужен слой центров (CENTERS_LAYER).</translation>
    </message>
    <message>
      <source>Set CLUSTERS, MIN_LOAD, MAX_LOAD or CENTERS_LAYER.</source>
      <translation>Задайте CLUSTERS, MIN_LOAD, MAX_LOAD или CENTERS_LAYER.</translation>
    </message>
    <message>
      <source>With EQUAL_LOADS, leave MIN_LOAD, MAX_LOAD and CAPACITY_FIELD empty.</source>
      <translation>Если включён EQUAL_LOADS, оставьте MIN_LOAD, MAX_LOAD и CAPACITY_FIELD пустыми.</translation>
    </message>
    <message>
      <source>Given centres are shared by all the points, so leave CLUSTERS and GROUP_FIELD empty.</source>
      <translation>Заданные центры общие для всех точек, поэтому оставьте CLUSTERS и GROUP_FIELD пустыми.</translation>
    </message>
    <message>
      <source>To split it, lower the limits on the load.</source>
      <translation>Чтобы разделить его, уменьшите пределы нагрузки.</translation>
    </message>
    <message>
      <source>How far the points lie from the centres of their clusters.</source>
      <translation>Как далеко точки лежат от центров своих кластеров.</translation>
    </message>
    <message>
      <source>Distance to the centre</source>
      <translation>Расстояние до центра</translation>
    </message>
    <message>
      <source>Distance</source>
      <translation>Расстояние</translation>
    </message>
    <message>
      <source>Every point is noise.</source>
      <translation>Все точки отнесены к шуму.</translation>
    </message>
    <message>
      <source>There is only one cluster.</source>
      <translation>Получился только один кластер.</translation>
    </message>
    <message>
      <source>Groups that got no cluster ({count}): {names}.</source>
      <translation>Группы, в которых нет ни одного кластера ({count}): {names}.</translation>
    </message>
    <message>
      <source>Number of noise points</source>
      <translation>Число шумовых точек</translation>
    </message>
    <message>
      <source>Points: {points}. Clusters: {clusters}. Noise: {noise} ({share:.0%}).</source>
      <translation>Точек: {points}. Кластеров: {clusters}. Шум: {noise} ({share:.0%}).</translation>
    </message>
    <message>
      <source>Cluster sizes: {smallest} to {largest}.</source>
      <translation>Размеры кластеров: от {smallest} до {largest}.</translation>
    </message>
    <message>
      <source>Sums of {field}: {least:.10g} to {most:.10g}.</source>
      <translation>Суммы по полю {field}: от {least:.10g} до {most:.10g}.</translation>
    </message>
    <message>
      <source>{asked} clusters were asked for, but the points allow only {made}.</source>
      <translation>Запрошено кластеров: {asked}, но из этих точек можно получить только {made}.</translation>
    </message>
    <message>
      <source>queen: polygons are neighbours if they touch, even at one corner. rook: only if they share a stretch of border. Thin gaps and overlaps count as touching.</source>
      <translation>queen: полигоны считаются соседями, если соприкасаются хотя бы углом. rook: только если у них есть общий участок границы. Узкие зазоры и наложения считаются касанием.</translation>
    </message>
    <message>
      <source>For an input of points: polygons, in any CRS, to which the zones are clipped.</source>
      <translation>Если исходный слой точечный: полигоны в любой системе координат, по которым обрезаются зоны.</translation>
    </message>
    <message>
      <source>Which polygons are neighbours</source>
      <translation>Какие полигоны считать соседями</translation>
    </message>
    <message>
      <source>The polygons lie in {pieces} pieces that do not touch. Each island counts as a neighbour of the polygon that is nearest to it, so a zone can reach across a gap. The rows that were linked: {links}.</source>
      <translation>Полигоны образуют несоприкасающиеся части (всего их {pieces}). Каждый остров считается соседом ближайшего к нему полигона, поэтому зона может продолжаться за разрывом. Связанные строки: {links}.</translation>
    </message>
    <message>
      <source>Raise MIN_SIZE.</source>
      <translation>Увеличьте MIN_SIZE.</translation>
    </message>
    <message>
      <source>Every point is noise, as no area is denser than the rest by more than chance explains.</source>
      <translation>Все точки отнесены к шуму: различия в плотности нигде не выходят за пределы случайных.</translation>
    </message>
    <message>
      <source>To find hot spots, use the tool Find hot spots (hotspots).</source>
      <translation>Для поиска очагов используйте алгоритм «Найти очаги» (hotspots).</translation>
    </message>
    <message>
      <source>One cluster holds {share:.0%} of the points.</source>
      <translation>В один кластер попало {share:.0%} точек.</translation>
    </message>
    <message>
      <source>Most clusters are single places, such as addresses on which points repeat.</source>
      <translation>Большинство кластеров — это отдельные места, например адреса, на которых точки повторяются.</translation>
    </message>
    <message>
      <source>Most clusters are no denser than chance would make them. Random points give a similar result.</source>
      <translation>Большинство кластеров не плотнее случайных сгущений. Случайные точки дают похожий результат.</translation>
    </message>
    <message>
      <source>Group {name}: </source>
      <translation>Группа {name}: </translation>
    </message>
    <message>
      <source>EPS was empty, so {eps} is used. That keeps out the background of scattered points, and its chance clumps.</source>
      <translation>Параметр EPS не задан, поэтому используется {eps}. Это отсекает фон из разрозненных точек и его случайные сгущения.</translation>
    </message>
    <message>
      <source>EPS was empty, so the knee of the k-distance curve is used: {eps}.</source>
      <translation>Параметр EPS не задан, поэтому взят излом кривой k-расстояний: {eps}.</translation>
    </message>
    <message>
      <source>MIN_SIZE was empty, so {count} is used.</source>
      <translation>Параметр MIN_SIZE не задан, поэтому используется {count}.</translation>
    </message>
    <message>
      <source>Clustering needs SciPy. To get it, {step}, then restart QGIS.</source>
      <translation>Для кластеризации нужна библиотека SciPy. Чтобы установить её, {step}, а затем перезапустите QGIS.</translation>
    </message>
    <message>
      <source>run 'conda install -c conda-forge scipy' in the environment that holds QGIS</source>
      <translation>выполните «conda install -c conda-forge scipy» в окружении, где установлена QGIS</translation>
    </message>
    <message>
      <source>run 'flatpak run --command=pip3 org.qgis.qgis install --user scipy'</source>
      <translation>выполните «flatpak run --command=pip3 org.qgis.qgis install --user scipy»</translation>
    </message>
    <message>
      <source>start OSGeo4W Setup and select the package python3-scipy</source>
      <translation>запустите OSGeo4W Setup и выберите пакет python3-scipy</translation>
    </message>
    <message>
      <source>install the current QGIS from qgis.org, which includes it</source>
      <translation>загрузите с qgis.org текущую версию QGIS, в которую она входит</translation>
    </message>
    <message>
      <source>install your system's package, on Debian and Ubuntu with 'sudo apt install python3-scipy'</source>
      <translation>воспользуйтесь пакетом своей системы (в Debian и Ubuntu: «sudo apt install python3-scipy»)</translation>
    </message>
    <message>
      <source>Where are the hot spots?</source>
      <translation>Где находятся очаги?</translation>
    </message>
    <message>
      <source>Stops and markers</source>
      <translation>Остановки и маркеры</translation>
    </message>
    <message>
      <source>Zones, depots and districts</source>
      <translation>Зоны, склады и округа</translation>
    </message>
    <message>
      <source>Find dense areas</source>
      <translation>Поиск скоплений</translation>
    </message>
    <message>
      <source>Divide around centres</source>
      <translation>Разбиение вокруг центров</translation>
    </message>
    <message>
      <source>Merge the nearest</source>
      <translation>Объединение ближайших</translation>
    </message>
    <message>
      <source>Choose, judge and summarise</source>
      <translation>Подбор, оценка и сводка</translation>
    </message>
    <message>
      <source>Sum of the distances to the centres</source>
      <translation>Сумма расстояний до центров</translation>
    </message>
    <message>
      <source>Streets or paths, in any CRS. Each point moves to the nearest line, and distances run along the lines.</source>
      <translation>Улицы или тропы в любой системе координат. Каждая точка переносится на ближайшую линию, а расстояния измеряются вдоль линий.</translation>
    </message>
    <message>
      <source>In km/h. With this or a default speed, distances are minutes, in the parameters and in the results.</source>
      <translation>В км/ч. Если задано это поле или скорость по умолчанию, расстояния и в параметрах, и в результатах измеряются в минутах.</translation>
    </message>
    <message>
      <source>For lines without a speed of their own, or for all lines: 5 is a walk. Left empty, it is the median of the speed field.</source>
      <translation>Для линий без собственной скорости или для всех линий: 5 — скорость пешехода. Если не задано, берётся медиана по полю скорости.</translation>
    </message>
    <message>
      <source>As OpenStreetMap's oneway: yes or 1 for the way that the line is drawn, -1 for the other. Travel runs from a centre to its points. The density methods ignore it.</source>
      <translation>Как oneway в OpenStreetMap: yes или 1 — по направлению линии, -1 — против него. Движение идёт от центра к его точкам. Методы поиска скоплений это поле не учитывают.</translation>
    </message>
    <message>
      <source>A point that is further from every line is left out. Left empty, it is 1000.</source>
      <translation>Точка, которая лежит дальше от всех линий, пропускается. Если не задано: 1000.</translation>
    </message>
    <message>
      <source>The loose end of a line joins another line that is this near. Left empty, it is 0.1.</source>
      <translation>Свободный конец линии присоединяется к другой линии, если до неё не больше этого расстояния. Если не задано: 0.1.</translation>
    </message>
    <message>
      <source>Otherwise, lines that cross without a shared vertex are a bridge and the road below it.</source>
      <translation>Иначе линии, которые пересекаются без общей вершины, считаются мостом и дорогой под ним.</translation>
    </message>
    <message>
      <source>Speed of each line</source>
      <translation>Скорость на каждой линии</translation>
    </message>
    <message>
      <source>Default speed (km/h)</source>
      <translation>Скорость по умолчанию (км/ч)</translation>
    </message>
    <message>
      <source>One-way streets</source>
      <translation>Одностороннее движение</translation>
    </message>
    <message>
      <source>Greatest distance to the network</source>
      <translation>Наибольшее расстояние до сети</translation>
    </message>
    <message>
      <source>Widest gap between lines that join</source>
      <translation>Наибольший зазор между соединяемыми линиями</translation>
    </message>
    <message>
      <source>Join lines wherever they cross</source>
      <translation>Соединять линии во всех пересечениях</translation>
    </message>
    <message>
      <source>Network to measure along</source>
      <translation>Сеть для измерения расстояний</translation>
    </message>
    <message>
      <source>Number of points that the network does not reach</source>
      <translation>Число точек, недостижимых по сети</translation>
    </message>
    <message>
      <source>{name} needs a layer of lines (NETWORK).</source>
      <translation>Для {name} нужен слой линий (NETWORK).</translation>
    </message>
    <message>
      <source>Heights do not count along a network, so leave USE_Z and HEIGHT_FIELD empty.</source>
      <translation>При расчёте по сети высоты не учитываются, поэтому не задавайте USE_Z и HEIGHT_FIELD.</translation>
    </message>
    <message>
      <source>min</source>
      <translation>мин</translation>
    </message>
    <message>
      <source>Distance to the centre: {mean} {unit} on average, and {longest} {unit} at most.</source>
      <translation>Расстояние до центра: в среднем {mean} {unit}, наибольшее {longest} {unit}.</translation>
    </message>
    <message>
      <source>With a network: the street that each cluster covers, with its length, ranked by points per km.</source>
      <translation>Если задана сеть: участки улиц, занятые каждым кластером, с их длиной и рангом по числу точек на километр.</translation>
    </message>
    <message>
      <source>Stretches of street</source>
      <translation>Участки улиц</translation>
    </message>
    <message>
      <source>Every input row, with its cluster. An earlier result is replaced only once this one is complete.</source>
      <translation>Все исходные строки с их кластерами. Прежний результат заменяется, только когда новый полностью готов.</translation>
    </message>
    <message>
      <source>Clusters</source>
      <translation>Кластеры</translation>
    </message>
    <message>
      <source>A point for each cluster, with its measures, drawn as a marker that shows its count or weight.</source>
      <translation>По точке на кластер, с его показателями. На маркере показано число точек кластера или их вес.</translation>
    </message>
    <message>
      <source>Centres</source>
      <translation>Центры</translation>
    </message>
    <message>
      <source>A polygon for each cluster, with its measures.</source>
      <translation>По полигону на кластер, с его показателями.</translation>
    </message>
    <message>
      <source>Outlines</source>
      <translation>Контуры</translation>
    </message>
    <message>
      <source>Links</source>
      <translation>Связи</translation>
    </message>
    <message>
      <source>A line from each point to its centre.</source>
      <translation>Линия от каждой точки до её центра.</translation>
    </message>
    <message>
      <source>Polygons</source>
      <translation>Полигоны</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Точки</translation>
    </message>
    <message>
      <source>Rows of {name} that are over {distance} from the network (MAX_SNAP), and so serve no point: {count}.</source>
      <translation>Строк {name}, которые лежат от сети дальше, чем {distance} (MAX_SNAP), и не получают точек: {count}.</translation>
    </message>
    <message>
      <source>EPS was empty, so {eps} along the network is used, with a minimum of {count} points.</source>
      <translation>Параметр EPS не задан, поэтому используется {eps} по сети; минимум точек: {count}.</translation>
    </message>
    <message>
      <source>Points that are over {distance} from the network (MAX_SNAP), and are left out: {count}.</source>
      <translation>Точек, которые лежат от сети дальше, чем {distance} (MAX_SNAP), и пропускаются: {count}.</translation>
    </message>
    <message>
      <source>Points to which the network has no way from a centre, and which are left out: {count}.</source>
      <translation>Точек, к которым по сети нет пути ни от одного центра (пропускаются): {count}.</translation>
    </message>
    <message>
      <source>Most or all of {name} is over {distance} from the network. Check that both layers have the right CRS and cover the same area, or raise MAX_SNAP.</source>
      <translation>Все или большинство объектов {name} лежат от сети дальше, чем {distance}. Проверьте, что у обоих слоёв верная система координат и они охватывают одну территорию, или увеличьте MAX_SNAP.</translation>
    </message>
    <message>
      <source>A line of NETWORK has no place in the input's CRS. Check both CRSs.</source>
      <translation>Одну из линий NETWORK нельзя перевести в систему координат исходных данных. Проверьте обе системы координат.</translation>
    </message>
    <message>
      <source>The lines of the network are not split where they meet: in {count} places they cross without a shared vertex. Those would count as bridges, and the distances would mislead. Set JOIN_CROSSINGS, or give the lines a shared vertex at each real junction.</source>
      <translation>Линии сети не разбиты там, где они встречаются. Пересечений без общей вершины: {count}. Они считались бы мостами, и расстояния были бы неверными. Включите JOIN_CROSSINGS или добавьте линиям общую вершину на каждом настоящем перекрёстке.</translation>
    </message>
    <message>
      <source>Distances run along the network. Its pieces: {count}, with {share:.1%} of its length in the largest.</source>
      <translation>Расстояния измеряются по сети. Частей в ней: {count}; на самую большую приходится {share:.1%} длины.</translation>
    </message>
    <message>
      <source>No way leads from one piece of the network to another. To close small gaps, raise JOIN_TOLERANCE.</source>
      <translation>Из одной части сети в другую нет пути. Чтобы закрыть небольшие зазоры, увеличьте JOIN_TOLERANCE.</translation>
    </message>
    <message>
      <source>Speeds need metres, so give the input a CRS and leave DISTANCE at auto.</source>
      <translation>Для учёта скоростей нужны метры, поэтому назначьте исходным данным систему координат и оставьте для DISTANCE значение auto.</translation>
    </message>
    <message>
      <source>Distances are minutes of travel.</source>
      <translation>Расстояния измеряются в минутах пути.</translation>
    </message>
    <message>
      <source>The field {name} holds no speed. Choose another SPEED_FIELD, or set DEFAULT_SPEED.</source>
      <translation>В поле {name} нет ни одного значения скорости. Выберите другое поле в SPEED_FIELD или задайте DEFAULT_SPEED.</translation>
    </message>
    <message>
      <source>Lines without a speed, which get {speed:.6g} km/h (DEFAULT_SPEED): {count}.</source>
      <translation>Линий без скорости, для которых принято {speed:.6g} км/ч (DEFAULT_SPEED): {count}.</translation>
    </message>
    <message>
      <source>This method measures both ways along every line, so DIRECTION_FIELD is ignored.</source>
      <translation>Этот метод измеряет расстояния по каждой линии в обе стороны, поэтому DIRECTION_FIELD не учитывается.</translation>
    </message>
    <message>
      <source>These values of {name} are no directions, and count as open both ways: {values}.</source>
      <translation>Эти значения поля {name} не задают направления, поэтому движение считается двусторонним: {values}.</translation>
    </message>
    <message>
      <source>One-way lines: {count}.</source>
      <translation>Линий с односторонним движением: {count}.</translation>
    </message>
    <message>
      <source>Points, or a table with longitude and latitude.</source>
      <translation>Точки или таблица с долготой и широтой.</translation>
    </message>
    <message>
      <source>Only hot spots with at least this many events get an outline.</source>
      <translation>Контур строится только для очагов, в которых событий не меньше этого числа.</translation>
    </message>
    <message>
      <source>Input layer</source>
      <translation>Исходный слой</translation>
    </message>
    <message>
      <source>Minimum points</source>
      <translation>Минимум точек</translation>
    </message>
    <message>
      <source>Hot spot outlines (sample model)</source>
      <translation>Контуры очагов (пример модели)</translation>
    </message>
    <message>
      <source>Sample models</source>
      <translation>Примеры моделей</translation>
    </message>
    <message>
      <source>Hot spots, then a filter, then outlines</source>
      <translation>Очаги, затем фильтр, затем контуры</translation>
    </message>
    <message>
      <source>Finds hot spots, keeps those with enough events, and draws an outline round each. To adapt it, open models/hot_spots.model3 from the plugin's folder in the model designer, and save a copy.</source>
      <translation>Находит очаги, оставляет те, где достаточно событий, и строит контур вокруг каждого. Чтобы изменить модель под свою задачу, откройте models/hot_spots.model3 из каталога модуля в редакторе моделей и сохраните копию.</translation>
    </message>
    <message>
      <source>Significant clusters: {count}. The most likely has {observed} cases where {expected} were expected: a relative risk of {risk} (p = {p}).</source>
      <translation>Значимых кластеров: {count}. В наиболее вероятном из них случаев: {observed}, а ожидалось {expected}; относительный риск {risk} (p = {p}).</translation>
    </message>
    <message>
      <source>No cluster is significant: chance could well give the most likely one (p = {p}).</source>
      <translation>Значимых кластеров нет: даже наиболее вероятный вполне мог возникнуть случайно (p = {p}).</translation>
    </message>
    <message>
      <source>The cases were compared with {count} random maps on which everyone in '{field}' has the same risk.</source>
      <translation>Случаи сравнивались со случайными картами (всего их {count}), на которых риск одинаков для всех, кто учтён в поле «{field}».</translation>
    </message>
    <message>
      <source>The cases were compared with {count} random maps on which they swap places with those in '{field}'.</source>
      <translation>Случаи сравнивались со случайными картами (всего их {count}), на которых они меняются местами с теми, кто учтён в поле «{field}».</translation>
    </message>
    <message>
      <source>The cases were compared with {count} random maps on which they swap their times in '{field}'.</source>
      <translation>Случаи сравнивались со случайными картами (всего их {count}), на которых они обмениваются временем из поля «{field}».</translation>
    </message>
    <message>
      <source>Each row counts as one case.</source>
      <translation>Каждая строка считается одним случаем.</translation>
    </message>
    <message>
      <source>Time runs in steps of {step}, and a cluster lasts at most {longest} (unit: {unit}).</source>
      <translation>Шаг времени равен {step}, а кластер длится не дольше {longest} (единица: {unit}).</translation>
    </message>
    <message>
      <source>Cases</source>
      <translation>Случаи</translation>
    </message>
    <message>
      <source>Cases in clusters</source>
      <translation>Случаи в кластерах</translation>
    </message>
    <message>
      <source>Cluster</source>
      <translation>Кластер</translation>
    </message>
    <message>
      <source>Expected</source>
      <translation>Ожидалось</translation>
    </message>
    <message>
      <source>Relative risk</source>
      <translation>Относительный риск</translation>
    </message>
    <message>
      <source>P-value</source>
      <translation>P-значение</translation>
    </message>
    <message>
      <source>Radius</source>
      <translation>Радиус</translation>
    </message>
    <message>
      <source>First case</source>
      <translation>Первый случай</translation>
    </message>
    <message>
      <source>Last case</source>
      <translation>Последний случай</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Группа</translation>
    </message>
    <message>
      <source>The relative risk is the risk inside a cluster, divided by the risk outside it.</source>
      <translation>Относительный риск — это отношение риска внутри кластера к риску вне его.</translation>
    </message>
    <message>
      <source>A circle is only where the search looked: the true cluster may have another shape.</source>
      <translation>Круг показывает лишь область поиска: у настоящего кластера может быть другая форма.</translation>
    </message>
    <message>
      <source>The first {shown} of {count} are shown.</source>
      <translation>Показано начало списка: {shown} из {count}.</translation>
    </message>
    <message>
      <source>Points, or a table with coordinates. Lines and polygons count at their centroids.</source>
      <translation>Точки или таблица с координатами. Для линий и полигонов берутся центроиды.</translation>
    </message>
    <message>
      <source>auto: metres on the ground, by the quickest accurate way. geodesic: metres on the ellipsoid, always. layer: the coordinates as they are, with every distance in layer units.</source>
      <translation>auto: метры на местности, самым быстрым из точных способов. geodesic: всегда метры на эллипсоиде. layer: координаты как есть, все расстояния в единицах слоя.</translation>
    </message>
    <message>
      <source>For a table without geometry. Columns named like longitude and latitude are found by themselves.</source>
      <translation>Для таблицы без геометрии. Столбцы с названиями вроде longitude и latitude определяются автоматически.</translation>
    </message>
    <message>
      <source>CRS of a table</source>
      <translation>Система координат таблицы</translation>
    </message>
    <message>
      <source>X or longitude column of a table</source>
      <translation>Столбец таблицы с X или долготой</translation>
    </message>
    <message>
      <source>Y or latitude column of a table</source>
      <translation>Столбец таблицы с Y или широтой</translation>
    </message>
    <message>
      <source>For an input that has no CRS. Longitude and latitude default to EPSG:4326.</source>
      <translation>Для данных без системы координат. Для долготы и широты по умолчанию используется EPSG:4326.</translation>
    </message>
    <message>
      <source>Measure distances in three dimensions, with the Z of the geometry as the height.</source>
      <translation>Измерять расстояния в трёх измерениях, считая высотой координату Z геометрии.</translation>
    </message>
    <message>
      <source>Measure distances in three dimensions, with this height or depth. Rows without one are left out.</source>
      <translation>Измерять расстояния в трёх измерениях с этой высотой или глубиной. Строки без неё пропускаются.</translation>
    </message>
    <message>
      <source>1 for metres, 0.3048 for feet, and -1000 for a depth in kilometres.</source>
      <translation>1 для метров, 0.3048 для футов, -1000 для глубины в километрах.</translation>
    </message>
    <message>
      <source>Use Z as the height</source>
      <translation>Использовать Z как высоту</translation>
    </message>
    <message>
      <source>Height field</source>
      <translation>Поле высоты</translation>
    </message>
    <message>
      <source>Metres for each unit of height</source>
      <translation>Метров в единице высоты</translation>
    </message>
    <message>
      <source>Name clusters by</source>
      <translation>Поле для названий кластеров</translation>
    </message>
    <message>
      <source>Each cluster is named by its commonest value, such as a street.</source>
      <translation>Каждый кластер получает название по самому частому в нём значению, например по улице.</translation>
    </message>
    <message>
      <source>In centres and outlines, numbers get their sum, mean, minimum, median and maximum, and text gets its commonest value and that value's share. They skip NULLs, and are not weighted.</source>
      <translation>В центры и контуры записываются: для чисел — сумма, среднее, минимум, медиана и максимум, для текста — самое частое значение и его доля. Значения NULL пропускаются, веса не учитываются.</translation>
    </message>
    <message>
      <source>Fields to summarise</source>
      <translation>Поля для сводки</translation>
    </message>
    <message>
      <source>Boundary</source>
      <translation>Граница</translation>
    </message>
    <message>
      <source>Polygons, in any CRS, to which the outlines are clipped.</source>
      <translation>Полигоны в любой системе координат, по которым обрезаются контуры.</translation>
    </message>
    <message>
      <source>Rows with different values, such as different animals or years, never share a cluster.</source>
      <translation>Строки с разными значениями, например разные животные или годы, никогда не попадают в один кластер.</translation>
    </message>
    <message>
      <source>Cluster each group apart</source>
      <translation>Кластеризовать каждую группу отдельно</translation>
    </message>
    <message>
      <source>convex: a rubber band around the points. concave: follows their shape more closely. circle: the smallest one around them. voronoi: zones that fill the area, with no gap or overlap.</source>
      <translation>convex: выпуклая оболочка, как резинка, натянутая вокруг точек. concave: точнее повторяет их форму. circle: наименьший описанный круг. voronoi: зоны, заполняющие территорию без зазоров и наложений.</translation>
    </message>
    <message>
      <source>Kind of outline</source>
      <translation>Вид контура</translation>
    </message>
    <message>
      <source>The new field that holds each row's cluster. Noise, and rows without a location, get NULL.</source>
      <translation>Новое поле с кластером каждой строки. Шум и строки без местоположения получают NULL.</translation>
    </message>
    <message>
      <source>The number of points in the row's cluster.</source>
      <translation>Число точек в кластере, к которому относится строка.</translation>
    </message>
    <message>
      <source>Cluster field name</source>
      <translation>Имя поля кластера</translation>
    </message>
    <message>
      <source>Cluster size field name</source>
      <translation>Имя поля размера кластера</translation>
    </message>
    <message>
      <source>Time field</source>
      <translation>Поле времени</translation>
    </message>
    <message>
      <source>Where the date and the time of day are in two fields: the one with 14:05, 2:05 PM or 1405.</source>
      <translation>Если дата и время суток хранятся в двух полях: поле со значениями вида 14:05, 2:05 PM или 1405.</translation>
    </message>
    <message>
      <source>Needed only where the times could be read in two ways. Give a pattern such as dd/MM/yyyy HH:mm, MM/dd/yyyy or %d.%m.%y. For numbers, give seconds or milliseconds (since 1970, or since any start), or days (as a spreadsheet counts them).</source>
      <translation>Нужен, только если время можно прочитать двояко. Укажите шаблон, например dd/MM/yyyy HH:mm, MM/dd/yyyy или %d.%m.%y. Для чисел укажите seconds или milliseconds (секунды или миллисекунды с 1970 года или с любого другого момента) либо days (дни, как их считают электронные таблицы).</translation>
    </message>
    <message>
      <source>Time of day field</source>
      <translation>Поле времени суток</translation>
    </message>
    <message>
      <source>Format of the times</source>
      <translation>Формат времени</translation>
    </message>
    <message>
      <source>Unit of time</source>
      <translation>Единица времени</translation>
    </message>
    <message>
      <source>A weight of 3 counts as three points on one spot. Rows with a NULL or negative weight are left out.</source>
      <translation>Точка с весом 3 считается за три точки в одном месте. Строки с отрицательным весом или NULL пропускаются.</translation>
    </message>
    <message>
      <source>Weight field</source>
      <translation>Поле веса</translation>
    </message>
    <message>
      <source>Numeric fields in which a cluster's points should be alike. Rows with a NULL in one are left out.</source>
      <translation>Числовые поля, по которым точки кластера должны быть похожи. Строки с NULL в любом из них пропускаются.</translation>
    </message>
    <message>
      <source>At 0, only location counts; at 100, only the attributes. They are standardised, so units do not matter.</source>
      <translation>При 0 учитывается только местоположение, при 100 только атрибуты. Они стандартизируются, поэтому единицы измерения не важны.</translation>
    </message>
    <message>
      <source>Attributes to cluster by</source>
      <translation>Атрибуты для кластеризации</translation>
    </message>
    <message>
      <source>Share of the attributes (%)</source>
      <translation>Доля атрибутов (%)</translation>
    </message>
    <message>
      <source>The same seed always gives the same result. Another seed may find another, equally good one.</source>
      <translation>Одно и то же значение всегда даёт один и тот же результат. С другим значением может найтись другой, не хуже.</translation>
    </message>
    <message>
      <source>Random seed</source>
      <translation>Начальное значение генератора случайных чисел</translation>
    </message>
    <message>
      <source>auto: the input's own polygons, joined; or convex for points.</source>
      <translation>auto: объединённые полигоны исходного слоя, а для точек — convex.</translation>
    </message>
    <message>
      <source>How often chance alone may be taken for a finding. 0.05 is one time in 20.</source>
      <translation>Как часто допустимо принять случайность за находку. 0.05 — это один раз из 20.</translation>
    </message>
    <message>
      <source>Significance level</source>
      <translation>Уровень значимости</translation>
    </message>
    <message>
      <source>No hot spots can be found among fewer than {least} distinct places, and there are {count}.</source>
      <translation>Для поиска очагов несовпадающих точек должно быть не меньше {least}, а здесь их {count}.</translation>
    </message>
    <message>
      <source>No hot spots: no place has clearly more events than its surroundings, beyond what chance explains. To group the points all the same, use DBSCAN.</source>
      <translation>Очагов нет: нигде число событий не превышает уровень окрестностей сильнее, чем это объясняется случайностью. Чтобы всё же сгруппировать точки, используйте DBSCAN.</translation>
    </message>
    <message>
      <source>Hot spots found: {count}.</source>
      <translation>Найдено очагов: {count}.</translation>
    </message>
    <message>
      <source>The strongest {count} are kept.</source>
      <translation>Из них оставлено самых сильных: {count}.</translation>
    </message>
    <message>
      <source>They hold {share:.0%} of the events.</source>
      <translation>На них приходится {share:.0%} событий.</translation>
    </message>
    <message>
      <source>The strongest has {count} events, {ratio} times what its surroundings would give it.</source>
      <translation>Событий в самом сильном: {count}; отношение к ожидаемому по его окрестностям: {ratio}.</translation>
    </message>
    <message>
      <source>Events before {time}: {before}. From then on: {after}.</source>
      <translation>Событий до {time}: {before}. Начиная с этого момента: {after}.</translation>
    </message>
    <message>
      <source>Hot spots whose share is rising: {rising}. Falling: {falling}.</source>
      <translation>Очаги, доля которых растёт: {rising}. Снижается: {falling}.</translation>
    </message>
    <message>
      <source>Hot spots that are mostly one place: {spots}. Check that it is a real address, and not where events without a known location were put.</source>
      <translation>Очаги, почти целиком лежащие в одном месте: {spots}. Проверьте, что это настоящий адрес, а не точка, куда помещали события с неизвестным местоположением.</translation>
    </message>
    <message>
      <source>none</source>
      <translation>нет</translation>
    </message>
    <message>
      <source>Events</source>
      <translation>События</translation>
    </message>
    <message>
      <source>Hot spots</source>
      <translation>Очаги</translation>
    </message>
    <message>
      <source>In hot spots</source>
      <translation>В очагах</translation>
    </message>
    <message>
      <source>Ratio</source>
      <translation>Отношение</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Доля</translation>
    </message>
    <message>
      <source>Expected is what the same ground would hold at the density of its surroundings, and the ratio is how many times that it does hold. The rank goes by the events beyond those expected. p is about the chance of so strong a spot anywhere on a map that has none.</source>
      <translation>«Ожидалось» — сколько событий было бы на том же участке при плотности его окрестностей, а «Отношение» — во сколько раз их больше на самом деле. Ранг определяется числом событий сверх ожидаемого. p — примерная вероятность встретить столь же сильный очаг где-либо на карте, на которой настоящих очагов нет.</translation>
    </message>
    <message>
      <source>rising</source>
      <translation>растёт</translation>
    </message>
    <message>
      <source>falling</source>
      <translation>снижается</translation>
    </message>
    <message>
      <source>steady</source>
      <translation>без изменений</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>До</translation>
    </message>
    <message>
      <source>After</source>
      <translation>После</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Изменение</translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>Тенденция</translation>
    </message>
    <message>
      <source>Steady means that the spot's share of all events changed no more than usual ups and downs explain.</source>
      <translation>«Без изменений» означает, что доля очага среди всех событий изменилась в пределах обычных колебаний.</translation>
    </message>
    <message>
      <source>Trends</source>
      <translation>Тенденции</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Название</translation>
    </message>
    <message>
      <source>Without a correction, chance alone would make about {count} spots.</source>
      <translation>Без поправки по чистой случайности выделилось бы мест: около {count}.</translation>
    </message>
    <message>
      <source>So few permutations can hide a small spot. Leave PERMUTATIONS empty.</source>
      <translation>При таком малом числе перестановок можно пропустить небольшую горячую или холодную точку. Оставьте PERMUTATIONS пустым.</translation>
    </message>
    <message>
      <source>Points outside the BOUNDARY, which are left out: {count}.</source>
      <translation>Точек за пределами BOUNDARY (пропускаются): {count}.</translation>
    </message>
    <message>
      <source>Of {count} rows, {spots} stand out more than chance explains.</source>
      <translation>Строк, которые выделяются сильнее, чем объясняется случайностью: {spots} из {count}.</translation>
    </message>
    <message>
      <source>Of {count} hexagons, {spots} stand out more than chance explains.</source>
      <translation>Шестиугольников, которые выделяются сильнее, чем объясняется случайностью: {spots} из {count}.</translation>
    </message>
    <message>
      <source>Each row's neighbourhood was compared with the values of '{field}' shuffled over the map.</source>
      <translation>Окрестность каждой строки сравнивалась со значениями поля «{field}», перемешанными по карте.</translation>
    </message>
    <message>
      <source>Each hexagon's neighbourhood was compared with the counts shuffled over the map.</source>
      <translation>Окрестность каждого шестиугольника сравнивалась с количествами точек, перемешанными по карте.</translation>
    </message>
    <message>
      <source>Neighbours lie within {distance}. Their usual number is {count}.</source>
      <translation>Расстояние до соседей не превышает {distance}. Обычное число соседей: {count}.</translation>
    </message>
    <message>
      <source>Neighbours are the nearest ones. Their usual number is {count}.</source>
      <translation>Соседями считаются ближайшие объекты. Обычное число соседей: {count}.</translation>
    </message>
    <message>
      <source>Neighbours touch each other. Their usual number is {count}.</source>
      <translation>Соседями считаются соприкасающиеся объекты. Обычное число соседей: {count}.</translation>
    </message>
    <message>
      <source>The hexagons are {size} across, and cover the BOUNDARY.</source>
      <translation>Шестиугольники имеют {size} в поперечнике и покрывают BOUNDARY.</translation>
    </message>
    <message>
      <source>The hexagons are {size} across, and cover only the ground between the points.</source>
      <translation>Шестиугольники имеют {size} в поперечнике и покрывают только территорию между точками.</translation>
    </message>
    <message>
      <source>Places without a neighbour, which were given the nearest: {count}.</source>
      <translation>Мест без соседей, которым назначен соседом ближайший объект: {count}.</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Строки</translation>
    </message>
    <message>
      <source>Hexagons</source>
      <translation>Шестиугольники</translation>
    </message>
    <message>
      <source>Moran's I</source>
      <translation>Индекс Морана</translation>
    </message>
    <message>
      <source>Moran's I is near 0 on a map with no pattern, and nears 1 as neighbours become alike.</source>
      <translation>Индекс Морана близок к 0, если на карте нет закономерности, и тем ближе к 1, чем больше соседи похожи друг на друга.</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>Вид</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>Среднее</translation>
    </message>
    <message>
      <source>Mean of the map</source>
      <translation>Среднее по карте</translation>
    </message>
    <message>
      <source>Lowest q-value</source>
      <translation>Наименьшее q-значение</translation>
    </message>
    <message>
      <source>Fixes</source>
      <translation>Отметки</translation>
    </message>
    <message>
      <source>Stops</source>
      <translation>Остановки</translation>
    </message>
    <message>
      <source>Sites</source>
      <translation>Места остановок</translation>
    </message>
    <message>
      <source>Fixes in stops</source>
      <translation>Отметки на остановках</translation>
    </message>
    <message>
      <source>Track</source>
      <translation>Трек</translation>
    </message>
    <message>
      <source>Tracked</source>
      <translation>Время наблюдения</translation>
    </message>
    <message>
      <source>In stops</source>
      <translation>На остановках</translation>
    </message>
    <message>
      <source>Longest gap</source>
      <translation>Наибольший перерыв</translation>
    </message>
    <message>
      <source>A stop goes on through a time without fixes of up to the longest gap.</source>
      <translation>Остановка продолжается, если время без отметок не превышает наибольшего перерыва.</translation>
    </message>
    <message>
      <source>Time of each track</source>
      <translation>Время по трекам</translation>
    </message>
    <message>
      <source>Site</source>
      <translation>Место</translation>
    </message>
    <message>
      <source>Visits</source>
      <translation>Посещения</translation>
    </message>
    <message>
      <source>Tracks</source>
      <translation>Треки</translation>
    </message>
    <message>
      <source>Total time</source>
      <translation>Общее время</translation>
    </message>
    <message>
      <source>Mean visit</source>
      <translation>Среднее время посещения</translation>
    </message>
    <message>
      <source>Sites with the most time</source>
      <translation>Места, где проведено больше всего времени</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Ранг</translation>
    </message>
    <message>
      <source>HTML files (*.html)</source>
      <translation>Файлы HTML (*.html)</translation>
    </message>
    <message>
      <source>One page with the answer, its charts and the settings.</source>
      <translation>Одна страница с результатом, графиками и настройками.</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Отчёт</translation>
    </message>
    <message>
      <source>There is not enough free memory for this run. Close other programs, or use fewer rows.</source>
      <translation>Для этого запуска не хватает свободной памяти. Закройте другие программы или возьмите меньше строк.</translation>
    </message>
    <message>
      <source>it has no meaning together with ATTRIBUTES. Leave one of them empty</source>
      <translation>не имеет смысла вместе с ATTRIBUTES. Оставьте один из этих параметров пустым</translation>
    </message>
    <message>
      <source>Set either USE_Z or HEIGHT_FIELD, not both.</source>
      <translation>Задайте либо USE_Z, либо HEIGHT_FIELD, но не оба параметра.</translation>
    </message>
    <message>
      <source>it must not be 0</source>
      <translation>значение не должно быть равно 0</translation>
    </message>
    <message>
      <source>No field is named like a time. Set DATETIME_FIELD to the one that holds it: {names}.</source>
      <translation>Ни одно поле по названию не похоже на время. Укажите в DATETIME_FIELD поле, где оно хранится: {names}.</translation>
    </message>
    <message>
      <source>there are no fields</source>
      <translation>полей нет</translation>
    </message>
    <message>
      <source>DBSCAN</source>
      <translation>DBSCAN</translation>
    </message>
    <message>
      <source>cluster,density,hot spot,hotspot,stops,noise</source>
      <translation>cluster,density,hot spot,hotspot,stops,noise,кластер,кластеризация,плотность,очаг,горячие точки,остановки,стоянки,шум</translation>
    </message>
    <message>
      <source>Finds dense areas of any shape, and leaves scattered points as noise. Use it when you can say how close points must be to belong together.
A point with enough points within the search distance is a core point. Core points within that distance of each other form a cluster, so a cluster can be much wider than the distance. Other points within reach of a core point join its cluster as border points. CLUSTER_ROLE says which is which.
If nearly all is noise, raise the distance or lower the minimum. If all is one cluster, do the opposite.</source>
      <translation>Находит скопления любой формы, а разрозненные точки относит к шуму. Подходит, если известно, насколько близко должны лежать точки одной группы.
Точка, у которой в пределах расстояния поиска достаточно точек, называется основной. Основные точки, лежащие в пределах этого расстояния друг от друга, образуют кластер, поэтому он может быть намного шире расстояния поиска. Остальные точки в пределах досягаемости основной входят в её кластер как граничные. Роль каждой точки записывается в CLUSTER_ROLE.
Если почти всё оказалось шумом, увеличьте расстояние или уменьшите минимум точек. Если всё слилось в один кластер, сделайте наоборот.</translation>
    </message>
    <message>
      <source>Search distance</source>
      <translation>Расстояние поиска</translation>
    </message>
    <message>
      <source>Points at most this far apart are neighbours. For street crime, try the length of a block. Left empty, it is chosen from the points, and the log says how. Along a network with speeds, it is minutes.</source>
      <translation>Точки, между которыми не больше этого расстояния, считаются соседями. Для уличной преступности попробуйте длину квартала. Если не задано, подбирается по точкам, а способ подбора указывается в журнале. Для сети со скоростями задаётся в минутах.</translation>
    </message>
    <message>
      <source>Minimum points within that distance</source>
      <translation>Минимум точек в пределах этого расстояния</translation>
    </message>
    <message>
      <source>How many points, itself included, make a point a core point. Raise it for fewer, denser clusters. Left empty, it is 5, or is chosen along with an empty search distance.</source>
      <translation>Сколько точек, включая её саму, делают точку основной. Увеличьте, чтобы кластеров стало меньше, а сами они плотнее. Если не задано, равно 5 или подбирается вместе с расстоянием поиска, когда не задано и оно.</translation>
    </message>
    <message>
      <source>Treat border points as noise (DBSCAN*)</source>
      <translation>Считать граничные точки шумом (DBSCAN*)</translation>
    </message>
    <message>
      <source>Clusters then hold only core points.</source>
      <translation>Тогда в кластерах остаются только основные точки.</translation>
    </message>
    <message>
      <source>Search distance used</source>
      <translation>Использованное расстояние поиска</translation>
    </message>
    <message>
      <source>Minimum used</source>
      <translation>Использованный минимум точек</translation>
    </message>
    <message>
      <source>A point's k-distance is the radius that holds {count} points, itself included.</source>
      <translation>k-расстояние точки — это радиус, в который попадает заданное число точек ({count}), включая её саму.</translation>
    </message>
    <message>
      <source>Points at or below the line are core points.</source>
      <translation>Точки на линии и под ней являются основными.</translation>
    </message>
    <message>
      <source>The curve takes no account of weights or times.</source>
      <translation>Кривая не учитывает ни веса, ни время.</translation>
    </message>
    <message>
      <source>The knee is at {distance}.</source>
      <translation>Расстояние в месте излома: {distance}.</translation>
    </message>
    <message>
      <source>Raise the search distance (EPS), or lower the minimum number of points (MIN_SIZE).</source>
      <translation>Увеличьте расстояние поиска (EPS) или уменьшите минимум точек (MIN_SIZE).</translation>
    </message>
    <message>
      <source>Raise the minimum number of points (MIN_SIZE), or leave both it and EPS empty.</source>
      <translation>Увеличьте минимум точек (MIN_SIZE) или оставьте пустыми и его, и EPS.</translation>
    </message>
    <message>
      <source>To split it, lower the search distance (EPS), or raise the minimum number of points (MIN_SIZE).</source>
      <translation>Чтобы разделить его, уменьшите расстояние поиска (EPS) или увеличьте минимум точек (MIN_SIZE).</translation>
    </message>
    <message>
      <source>Districts of equal load</source>
      <translation>Округа с равной нагрузкой</translation>
    </message>
    <message>
      <source>Districts</source>
      <translation>Округа</translation>
    </message>
    <message>
      <source>cluster,districts,redistricting,equal population,territory,territories,contiguous,balanced,zones,polygons</source>
      <translation>cluster,districts,redistricting,equal population,territory,territories,contiguous,balanced,zones,polygons,кластер,округа,участки,нарезка округов,равное население,территория,территории,смежные,сбалансированные,зоны,полигоны</translation>
    </message>
    <message>
      <source>Divides polygons or points into compact districts with the same population, or the same number of rows. Every district is in one piece.
No district differs from an equal share by more than the tolerance. If that cannot be done, the run is refused, and says which rows are too heavy and what to change. Another random seed gives another plan.
An island counts as a neighbour of the nearest polygon. For zones around depots, or with a capacity, use Balanced zones.</source>
      <translation>Делит полигоны или точки на компактные округа с одинаковым населением или одинаковым числом строк. Каждый округ — единое целое, без разрывов.
Ни один округ не отклоняется от равной доли больше чем на допуск. Если это невозможно, алгоритм останавливается и сообщает, у каких строк слишком большой вес и что нужно изменить. С другим начальным значением генератора случайных чисел получится другое деление.
Остров считается соседом ближайшего полигона. Для зон вокруг складов или зон с заданной вместимостью используйте алгоритм «Сбалансированные зоны».</translation>
    </message>
    <message>
      <source>What the districts share equally, such as people. Leave it empty to share the rows. Rows with a NULL or negative weight are left out.</source>
      <translation>Что делится между округами поровну, например жители. Оставьте пустым, чтобы делить строки. Строки с отрицательным весом или NULL пропускаются.</translation>
    </message>
    <message>
      <source>How far a district may be above or below an equal share. More gives simpler shapes.</source>
      <translation>Насколько округ может быть больше или меньше равной доли. Чем больше допуск, тем проще форма округов.</translation>
    </message>
    <message>
      <source>Number of districts</source>
      <translation>Число округов</translation>
    </message>
    <message>
      <source>How many districts to make.</source>
      <translation>Сколько округов создать.</translation>
    </message>
    <message>
      <source>Tolerance (%)</source>
      <translation>Допуск (%)</translation>
    </message>
    <message>
      <source>Largest deviation from an equal share (%)</source>
      <translation>Наибольшее отклонение от равной доли (%)</translation>
    </message>
    <message>
      <source>An equal share is {share}. The district that is furthest from it is {deviation:.3g}% off.</source>
      <translation>Равная доля составляет {share}. Наибольшее отклонение округа от неё: {deviation:.3g}%.</translation>
    </message>
    <message>
      <source>Largest deviation</source>
      <translation>Наибольшее отклонение</translation>
    </message>
    <message>
      <source>Rows that are too heavy for this tolerance, with their loads: {rows}.</source>
      <translation>Строки, вес которых слишком велик для этого допуска, и их нагрузки: {rows}.</translation>
    </message>
    <message>
      <source>Choose a number of clusters (elbow)</source>
      <translation>Подобрать число кластеров (метод локтя)</translation>
    </message>
    <message>
      <source>cluster,kmeans,elbow,how many,optimal k,inertia,silhouette,pseudo-f,parameter</source>
      <translation>cluster,kmeans,elbow,how many,optimal k,inertia,silhouette,pseudo-f,parameter,кластер,кластеризация,k-средних,локоть,метод локтя,сколько,оптимальное k,инерция,силуэт,псевдо-f,параметр</translation>
    </message>
    <message>
      <source>Suggests how many clusters to ask k-means for. It tries every number up to a limit, and finds the elbow: the number after which more clusters improve the fit little.
The report also charts the silhouette and pseudo-F. Where they peak at the elbow, the choice is clear. There is a suggestion even for evenly spread points; a silhouette under 0.5 shows that it is weak.
In a model, feed the suggested number to k-means or any other tool that takes a number of clusters.</source>
      <translation>Подсказывает, сколько кластеров задать методу k-средних. Перебирает все числа до заданного предела и находит «локоть»: число, после которого новые кластеры мало улучшают результат.
В отчёте есть также графики силуэта и псевдо-F. Если их пики приходятся на локоть, выбор очевиден. Число предлагается даже для равномерно рассеянных точек; силуэт ниже 0.5 означает, что оно ненадёжно.
В модели передайте предложенное число методу k-средних или любому другому алгоритму, которому нужно число кластеров.</translation>
    </message>
    <message>
      <source>Set it well above the number that you expect. Each number costs one run of k-means.</source>
      <translation>Задайте заметно больше ожидаемого числа. Для каждого числа метод k-средних выполняется один раз.</translation>
    </message>
    <message>
      <source>Most clusters to try</source>
      <translation>Наибольшее проверяемое число кластеров</translation>
    </message>
    <message>
      <source>Suggested number of clusters</source>
      <translation>Рекомендуемое число кластеров</translation>
    </message>
    <message>
      <source>A row for each number tried, with CLUSTERS, INERTIA, SILHOUETTE and PSEUDO_F.</source>
      <translation>По строке на каждое проверенное число, с полями CLUSTERS, INERTIA, SILHOUETTE и PSEUDO_F.</translation>
    </message>
    <message>
      <source>Numbers tried</source>
      <translation>Проверенные числа кластеров</translation>
    </message>
    <message>
      <source>Suggested number of clusters: {count}.</source>
      <translation>Рекомендуемое число кластеров: {count}.</translation>
    </message>
    <message>
      <source>Inertia is the sum of the squared distances to the centres. The elbow is where each further cluster stops taking a large share off it.</source>
      <translation>Инерция — это сумма квадратов расстояний до центров. Локоть находится там, где каждый следующий кластер перестаёт заметно её уменьшать.</translation>
    </message>
    <message>
      <source>How much nearer points are to their own cluster than to the next. Higher is better.</source>
      <translation>Насколько точки ближе к своему кластеру, чем к соседнему. Чем больше, тем лучше.</translation>
    </message>
    <message>
      <source>The spread between clusters against the spread within them. Look for a peak.</source>
      <translation>Отношение разброса между кластерами к разбросу внутри них. Ищите пик.</translation>
    </message>
    <message>
      <source>Elbow</source>
      <translation>Локоть</translation>
    </message>
    <message>
      <source>Inertia (% of that of one cluster)</source>
      <translation>Инерция (% от одного кластера)</translation>
    </message>
    <message>
      <source>Silhouette</source>
      <translation>Силуэт</translation>
    </message>
    <message>
      <source>Mean silhouette (-1 to 1)</source>
      <translation>Средний силуэт (от -1 до 1)</translation>
    </message>
    <message>
      <source>Pseudo-F</source>
      <translation>Псевдо-F</translation>
    </message>
    <message>
      <source>What k-means finds</source>
      <translation>Что находит метод k-средних</translation>
    </message>
    <message>
      <source>Inertia</source>
      <translation>Инерция</translation>
    </message>
    <message>
      <source>Share left</source>
      <translation>Оставшаяся доля</translation>
    </message>
    <message>
      <source>The silhouette is under 0.5, so these groups are not well apart; other numbers may serve as well.</source>
      <translation>Силуэт ниже 0.5, то есть группы разделены слабо; другое число может подойти не хуже.</translation>
    </message>
    <message>
      <source>The suggestion is near the end of the numbers tried: raise MAX_CLUSTERS to be sure.</source>
      <translation>Предложенное число близко к концу проверенного диапазона: для надёжности увеличьте MAX_CLUSTERS.</translation>
    </message>
    <message>
      <source>The silhouettes come from a sample of {count} points, and are good to about 0.01.</source>
      <translation>Силуэты оценены по выборке (точек: {count}) с точностью около 0.01.</translation>
    </message>
    <message>
      <source>FLAME</source>
      <translation>FLAME</translation>
    </message>
    <message>
      <source>cluster,density,fuzzy,membership,peaks,outliers</source>
      <translation>cluster,density,fuzzy,membership,peaks,outliers,кластер,кластеризация,плотность,нечёткая,нечеткая,принадлежность,пики,выбросы</translation>
    </message>
    <message>
      <source>Grows a cluster around every local peak of density, and says how strongly each point belongs to it. Use it for many small, touching clusters with soft borders.
Expect one cluster for every two to three times the number of neighbours, so raise that number for larger clusters. MEMBERSHIP runs from 0 to 1. CLUSTER_ROLE is core for a cluster's peak, border for its other points, and noise for outliers and the points that lean towards them.</source>
      <translation>Строит кластер вокруг каждого локального пика плотности и показывает степень принадлежности каждой точки. Подходит для множества мелких соприкасающихся кластеров с размытыми границами.
В кластере обычно в два-три раза больше точек, чем задано соседей, поэтому для более крупных кластеров увеличьте число соседей. MEMBERSHIP принимает значения от 0 до 1. В CLUSTER_ROLE записывается core для пика кластера, border для остальных его точек и noise для выбросов и тяготеющих к ним точек.</translation>
    </message>
    <message>
      <source>Neighbours</source>
      <translation>Число соседей</translation>
    </message>
    <message>
      <source>A peak is denser than this many places around it. At most 250.</source>
      <translation>Плотность в пике выше, чем в таком числе соседних мест. Не больше 250.</translation>
    </message>
    <message>
      <source>Outlier threshold</source>
      <translation>Порог выбросов</translation>
    </message>
    <message>
      <source>How many standard deviations below the mean an outlier's log density lies. Raise it for less noise, above all on points that lie on a regular grid.</source>
      <translation>На сколько стандартных отклонений логарифм плотности выброса ниже среднего. Увеличьте, чтобы шума стало меньше, особенно если точки лежат на регулярной сетке.</translation>
    </message>
    <message>
      <source>FLAME cannot finish on these points, as a very large area has no peak of density. Try other NEIGHBORS, or use adaptive density.</source>
      <translation>FLAME не может завершить расчёт для этих точек: на очень большой территории нет ни одного пика плотности. Попробуйте другое значение NEIGHBORS или алгоритм «Адаптивная плотность».</translation>
    </message>
    <message>
      <source>Raise the outlier threshold (OUTLIER_THRESHOLD).</source>
      <translation>Увеличьте порог выбросов (OUTLIER_THRESHOLD).</translation>
    </message>
    <message>
      <source>FLAME takes every local peak, however slight. Raise NEIGHBORS, or use adaptive density.</source>
      <translation>FLAME учитывает каждый локальный пик, даже самый слабый. Увеличьте NEIGHBORS или используйте алгоритм «Адаптивная плотность».</translation>
    </message>
    <message>
      <source>To split it, lower the number of neighbours (NEIGHBORS).</source>
      <translation>Чтобы разделить его, уменьшите число соседей (NEIGHBORS).</translation>
    </message>
    <message>
      <source>FOREL (fixed radius)</source>
      <translation>FOREL (постоянный радиус)</translation>
    </message>
    <message>
      <source>cluster,radius,coverage,walking distance,thin,markers,centres,centers</source>
      <translation>cluster,radius,coverage,walking distance,thin,markers,centres,centers,кластер,кластеризация,форэл,форель,радиус,покрытие,пешая доступность,проредить,маркеры,центры</translation>
    </message>
    <message>
      <source>Covers the points with circles of one radius, so that every point is within that distance of its centre. Use it to place stops or collection points within walking distance.
Each circle moves to the middle of the points in it until it settles, and takes them. Early circles sit on dense spots and late ones take what is left, so a point's centre need not be its nearest. Give a number of clusters in place of the radius to search for the radius that comes nearest to it.</source>
      <translation>Покрывает точки кругами одного радиуса, так что каждая точка лежит не дальше этого расстояния от своего центра. Подходит для размещения остановок или пунктов сбора в пешей доступности.
Каждый круг сдвигается к середине попавших в него точек, пока не остановится, и забирает их. Первые круги ложатся на скопления, а последним достаются остатки, поэтому центр точки не обязательно ближайший к ней. Если вместо радиуса задать число кластеров, будет подобран радиус, дающий самое близкое к нему число.</translation>
    </message>
    <message>
      <source>No point is further than this from its centre.</source>
      <translation>Ни одна точка не лежит от своего центра дальше этого расстояния.</translation>
    </message>
    <message>
      <source>Or: number of clusters</source>
      <translation>Или: число кластеров</translation>
    </message>
    <message>
      <source>The count can jump as the radius grows, so it may be missed by a few.</source>
      <translation>С ростом радиуса число кластеров может меняться скачками, поэтому возможно небольшое расхождение.</translation>
    </message>
    <message>
      <source>Radius used</source>
      <translation>Использованный радиус</translation>
    </message>
    <message>
      <source>A radius of {radius} comes nearest to {asked} clusters, with {made}.</source>
      <translation>Ближе всего к заданному числу кластеров ({asked}) подходит радиус {radius}. Получено кластеров: {made}.</translation>
    </message>
    <message>
      <source>To split it, lower the radius (RADIUS).</source>
      <translation>Чтобы разделить его, уменьшите радиус (RADIUS).</translation>
    </message>
    <message>
      <source>Fuzzy c-means</source>
      <translation>Нечёткий метод c-средних</translation>
    </message>
    <message>
      <source>cluster,fuzzy,soft,membership,zones,overlap,centres,centers</source>
      <translation>cluster,fuzzy,soft,membership,zones,overlap,centres,centers,кластер,кластеризация,нечёткая,нечеткая,мягкая,принадлежность,зоны,перекрытие,центры</translation>
    </message>
    <message>
      <source>Divides the points around a given number of centres, like k-means, but shares each point among them. Use it to see which points lie between two zones and could go to either.
CLUSTER_ID is the strongest cluster and MEMBERSHIP its share, from 0 to 1. SECOND_ID and SECOND_MEMBERSHIP describe the runner-up.</source>
      <translation>Группирует точки вокруг заданного числа центров, как метод k-средних, но делит каждую точку между ними. Помогает увидеть, какие точки лежат между двумя зонами и могли бы отойти к любой из них.
В CLUSTER_ID записывается кластер с наибольшей долей, а в MEMBERSHIP сама доля, от 0 до 1. SECOND_ID и SECOND_MEMBERSHIP описывают следующий за ним кластер.</translation>
    </message>
    <message>
      <source>How many centres to place.</source>
      <translation>Сколько центров разместить.</translation>
    </message>
    <message>
      <source>Fuzziness</source>
      <translation>Степень нечёткости</translation>
    </message>
    <message>
      <source>Near 1, borders are as sharp as in k-means. The higher, the more evenly a point is shared.</source>
      <translation>При значении около 1 границы такие же резкие, как в методе k-средних. Чем оно выше, тем равномернее точка делится между кластерами.</translation>
    </message>
    <message>
      <source>HDBSCAN</source>
      <translation>HDBSCAN</translation>
    </message>
    <message>
      <source>cluster,density,hot spot,hotspot,varying density,outliers,noise</source>
      <translation>cluster,density,hot spot,hotspot,varying density,outliers,noise,кластер,кластеризация,плотность,очаг,горячие точки,разная плотность,выбросы,шум</translation>
    </message>
    <message>
      <source>Finds dense areas without a search distance, even where some are much denser than others, such as a city centre and a village. Use it when you can say how many points make a cluster worth showing.
It tries every distance at once, and keeps the clusters that last longest. MEMBERSHIP falls from 1 at a cluster's heart towards 0 at its rim. OUTLIER_SCORE rises towards 1 for a point in far sparser ground than the nearest dense area.
If there are too many small clusters, raise the smallest size. Where addresses are snapped to shared points, each big stack becomes a cluster: set the merging distance to join those that lie close.</source>
      <translation>Находит скопления без расстояния поиска, даже если одни намного плотнее других, как центр города и деревня. Подходит, если известно, сколько точек должно быть в кластере, чтобы его стоило показывать.
Алгоритм проверяет сразу все расстояния и оставляет самые устойчивые кластеры. MEMBERSHIP убывает от 1 в середине кластера почти до 0 на его краю. OUTLIER_SCORE приближается к 1, если вокруг точки плотность намного ниже, чем в ближайшем скоплении.
Если мелких кластеров слишком много, увеличьте минимальный размер. Когда адреса привязаны к общим точкам, каждая большая группа совпадающих точек становится кластером: задайте расстояние объединения, чтобы слить близкие.</translation>
    </message>
    <message>
      <source>Smallest cluster</source>
      <translation>Минимальный размер кластера</translation>
    </message>
    <message>
      <source>Groups with fewer points are not clusters. Left empty, it is chosen from the points.</source>
      <translation>Группы с меньшим числом точек не считаются кластерами. Если не задано, подбирается по точкам.</translation>
    </message>
    <message>
      <source>Points that measure density</source>
      <translation>Число точек для оценки плотности</translation>
    </message>
    <message>
      <source>Density at a point is measured over this many points, itself included. More give smoother clusters and more noise. Left empty, it equals the smallest cluster; where that is large, 10 to 20 is much quicker.</source>
      <translation>По скольким точкам, включая её саму, оценивается плотность в точке. Чем их больше, тем ровнее кластеры и больше шума. Если не задано, равно минимальному размеру кластера; когда он велик, значение от 10 до 20 намного ускоряет расчёт.</translation>
    </message>
    <message>
      <source>Cluster selection</source>
      <translation>Отбор кластеров</translation>
    </message>
    <message>
      <source>eom: the most lasting clusters, large or small. leaf: the smallest, densest ones.</source>
      <translation>eom: самые устойчивые кластеры любого размера. leaf: самые мелкие и плотные.</translation>
    </message>
    <message>
      <source>Merging distance</source>
      <translation>Расстояние объединения</translation>
    </message>
    <message>
      <source>Clusters that are closer than this stay together.</source>
      <translation>Кластеры, лежащие ближе этого расстояния, не разделяются.</translation>
    </message>
    <message>
      <source>Lower the smallest cluster (MIN_SIZE), or MIN_SAMPLES. If the points form a single group, set MIN_DISTANCE.</source>
      <translation>Уменьшите минимальный размер кластера (MIN_SIZE) или MIN_SAMPLES. Если точки образуют одну группу, задайте MIN_DISTANCE.</translation>
    </message>
    <message>
      <source>To split it, set SELECTION to leaf, or lower the merging distance (MIN_DISTANCE).</source>
      <translation>Чтобы разделить его, задайте для SELECTION значение leaf или уменьшите расстояние объединения (MIN_DISTANCE).</translation>
    </message>
    <message>
      <source>Hierarchical</source>
      <translation>Иерархическая кластеризация</translation>
    </message>
    <message>
      <source>cluster,agglomerative,ward,linkage,dendrogram,nested,regions,zones</source>
      <translation>cluster,agglomerative,ward,linkage,dendrogram,nested,regions,zones,кластер,агломеративная,уорд,метод связи,дендрограмма,вложенные,регионы,зоны</translation>
    </message>
    <message>
      <source>Merges the two nearest clusters again and again, and stops at a number of clusters or at a distance. Use it for nested regions: every coarser cut is made of whole clusters of a finer one. The report draws the tree.
The linkage says what nearest means. ward gives compact clusters of similar size; its heights grow with the clusters' sizes, so cut it by count. single follows chains, like rivers. complete, cut by distance, limits each cluster's width. average and weighted lie between the two. centroid and median compare the clusters' middles.
average and weighted take quadratic time, and are limited to 50,000 distinct places. The others can do millions, but fewer with attributes.</source>
      <translation>Раз за разом объединяет два ближайших кластера, пока не дойдёт до заданного числа кластеров или расстояния. Подходит для вложенных районов: каждое более крупное деление состоит из целых кластеров более мелкого. Дерево показано в отчёте.
Метод связи определяет, какие кластеры считать ближайшими. ward даёт компактные кластеры сходного размера; высота слияния в нём растёт с размером кластеров, поэтому задавайте число кластеров. single идёт по цепочкам, например вдоль рек. complete с разрезом по расстоянию ограничивает ширину каждого кластера. average и weighted дают нечто среднее между этими двумя. centroid и median сравнивают середины кластеров.
Время работы average и weighted растёт квадратично, поэтому они принимают не более 50 000 несовпадающих точек. Остальные справляются с миллионами, а с атрибутами — с меньшим числом.</translation>
    </message>
    <message>
      <source>Linkage</source>
      <translation>Метод связи</translation>
    </message>
    <message>
      <source>How the distance between two clusters is measured. If in doubt, keep ward.</source>
      <translation>Как измеряется расстояние между двумя кластерами. Если сомневаетесь, оставьте ward.</translation>
    </message>
    <message>
      <source>Merging stops when this many are left.</source>
      <translation>Объединение прекращается, когда остаётся столько кластеров.</translation>
    </message>
    <message>
      <source>Or: cut distance</source>
      <translation>Или: расстояние разреза</translation>
    </message>
    <message>
      <source>Clusters that are further apart, by the linkage, are not merged.</source>
      <translation>Кластеры, которые по выбранному методу связи лежат дальше друг от друга, не объединяются.</translation>
    </message>
    <message>
      <source>Ward's height</source>
      <translation>Высота по Уорду</translation>
    </message>
    <message>
      <source>Distance at the merge</source>
      <translation>Расстояние при слиянии</translation>
    </message>
    <message>
      <source>To split it, lower the cut distance (CUT_DISTANCE).</source>
      <translation>Чтобы разделить его, уменьшите расстояние разреза (CUT_DISTANCE).</translation>
    </message>
    <message>
      <source>Find hot spots</source>
      <translation>Найти очаги</translation>
    </message>
    <message>
      <source>hot spot,hotspot,cluster,crime,crash,accident,black spot,significant,trend,density</source>
      <translation>hot spot,hotspot,cluster,crime,crash,accident,black spot,significant,trend,density,очаг,очаги,горячие точки,кластер,преступность,дтп,аварии,места концентрации,значимость,тенденция,тренд,плотность</translation>
    </message>
    <message>
      <source>Finds the places with clearly more events than their surroundings, and more than chance explains. It needs only a layer.
A hot spot can have any size and shape, from one address to a curved street or a town centre. They are numbered by rank. The first has the most events beyond what its surroundings would give it. Events that only repeat at addresses count for less than events at many addresses.
Choose a field with street names to label the spots, and a time field to see which are rising and falling.
A hot spot is a place with many events, and not always one of high risk. To allow for the number of people, use the scan statistic.</source>
      <translation>Находит места, где событий явно больше, чем в окрестностях, и больше, чем объясняется случайностью. Достаточно указать слой.
Очаг может быть любого размера и формы: от одного адреса до изогнутой улицы или центра города. Очаги нумеруются по рангу. В первом больше всего событий сверх ожидаемого по его окрестностям. События, которые лишь повторяются по одним и тем же адресам, значат меньше, чем события по многим адресам.
Выберите поле с названиями улиц, чтобы подписать очаги, и поле времени, чтобы увидеть, какие из них растут, а какие затухают.
Очаг — это место, где много событий, но не обязательно место высокого риска. Чтобы учесть численность населения, используйте сканирующую статистику.</translation>
    </message>
    <message>
      <source>Each hot spot is named by a value that is common in it and rare elsewhere, such as a street.</source>
      <translation>Каждый очаг получает название по значению, которое часто встречается в нём и редко в других местах, например по улице.</translation>
    </message>
    <message>
      <source>With times, each hot spot is marked as rising, falling or steady beside the whole layer.</source>
      <translation>Если указано время, для каждого очага отмечается, растёт он, снижается или не меняется по сравнению со всем слоем.</translation>
    </message>
    <message>
      <source>A date like 2024-07-01, at which the later period starts. Leave it empty for the middle.</source>
      <translation>Дата вида 2024-07-01, с которой начинается второй период. Оставьте пустым, чтобы взять середину.</translation>
    </message>
    <message>
      <source>At 0.05, at most about one in twenty maps without any hot spot gets one by chance.</source>
      <translation>При 0.05 очаг случайно обнаруживается не чаще, чем примерно на одной из двадцати карт без очагов.</translation>
    </message>
    <message>
      <source>Name hot spots by</source>
      <translation>Поле для названий очагов</translation>
    </message>
    <message>
      <source>Keep only the strongest</source>
      <translation>Оставить только самые сильные</translation>
    </message>
    <message>
      <source>How many to keep. Leave it empty for all.</source>
      <translation>Сколько очагов оставить. Если не задано, остаются все.</translation>
    </message>
    <message>
      <source>Compare before and after</source>
      <translation>Сравнить до и после даты</translation>
    </message>
    <message>
      <source>it needs a time field (DATETIME_FIELD)</source>
      <translation>нужно поле времени (DATETIME_FIELD)</translation>
    </message>
    <message>
      <source>ISODATA</source>
      <translation>ISODATA</translation>
    </message>
    <message>
      <source>cluster,spread,standard deviation,generalise,generalize,thin,markers,centres,centers</source>
      <translation>cluster,spread,standard deviation,generalise,generalize,thin,markers,centres,centers,кластер,кластеризация,разброс,стандартное отклонение,генерализация,проредить,маркеры,центры</translation>
    </message>
    <message>
      <source>Makes as many compact clusters as it takes to keep each one's spread within a limit. Use it when you know how wide a cluster may be but not how many there are.
It splits clusters whose standard deviation is too large, and merges centres that are too close. About two thirds of a cluster's points lie within one standard deviation of its centre along each axis. Splitting and merging can undo each other: the log then says which limit gave way.</source>
      <translation>Создаёт столько компактных кластеров, сколько нужно, чтобы разброс каждого не превышал предела. Подходит, когда известна допустимая ширина кластера, но не их число.
Алгоритм делит кластеры со слишком большим стандартным отклонением и объединяет слишком близкие центры. По каждой оси около двух третей точек кластера лежат в пределах одного стандартного отклонения от его центра. Деление и объединение могут отменять друг друга: тогда в журнале указывается, какое ограничение пришлось нарушить.</translation>
    </message>
    <message>
      <source>Largest standard deviation along x</source>
      <translation>Наибольшее стандартное отклонение по X</translation>
    </message>
    <message>
      <source>East to west. Choose about a quarter of the width that a cluster may have.</source>
      <translation>С востока на запад. Возьмите примерно четверть допустимой ширины кластера.</translation>
    </message>
    <message>
      <source>Largest standard deviation along y</source>
      <translation>Наибольшее стандартное отклонение по Y</translation>
    </message>
    <message>
      <source>North to south. Left empty, the same as along x.</source>
      <translation>С севера на юг. Если не задано, такое же, как по X.</translation>
    </message>
    <message>
      <source>Least distance between centres</source>
      <translation>Наименьшее расстояние между центрами</translation>
    </message>
    <message>
      <source>Closer centres are merged. Keep it below the largest standard deviation.</source>
      <translation>Более близкие центры объединяются. Задавайте его меньше наибольшего стандартного отклонения.</translation>
    </message>
    <message>
      <source>Most clusters</source>
      <translation>Наибольшее число кластеров</translation>
    </message>
    <message>
      <source>Splitting stops at this number, even if clusters are still too wide.</source>
      <translation>На этом числе деление прекращается, даже если кластеры ещё слишком широки.</translation>
    </message>
    <message>
      <source>Clusters to start from</source>
      <translation>Начальное число кластеров</translation>
    </message>
    <message>
      <source>One will do.</source>
      <translation>Достаточно одного.</translation>
    </message>
    <message>
      <source>START_CLUSTERS must not be more than CLUSTERS.</source>
      <translation>Значение START_CLUSTERS не должно превышать CLUSTERS.</translation>
    </message>
    <message>
      <source>The limit {name} could not be met together with the others.</source>
      <translation>Ограничение {name} не удалось соблюсти одновременно с остальными.</translation>
    </message>
    <message>
      <source>To split it, lower the largest standard deviation (MAX_STD_X).</source>
      <translation>Чтобы разделить его, уменьшите наибольшее стандартное отклонение (MAX_STD_X).</translation>
    </message>
    <message>
      <source>Choose a search distance (k-distance)</source>
      <translation>Подобрать расстояние поиска (k-расстояние)</translation>
    </message>
    <message>
      <source>cluster,dbscan,eps,epsilon,knee,k-distance,nearest neighbours,radius,parameter</source>
      <translation>cluster,dbscan,eps,epsilon,knee,k-distance,nearest neighbours,radius,parameter,кластер,кластеризация,эпсилон,излом,колено,k-расстояние,ближайшие соседи,радиус,параметр</translation>
    </message>
    <message>
      <source>Suggests the search distance and the minimum for DBSCAN. It sorts the points by how far they must reach to find enough neighbours. Where most points are in clusters, the suggestion is the knee of that curve. Where scattered points form a background, it is a shorter distance that keeps the background out.
A table shows how many clusters and noise points DBSCAN finds at five distances around it. If those counts change much, the density varies too much for one distance: try HDBSCAN.
In a model, feed both the suggested distance and the minimum to DBSCAN.</source>
      <translation>Подсказывает расстояние поиска и минимум точек для DBSCAN. Точки упорядочиваются по расстоянию, на котором у них набирается достаточно соседей. Если большинство точек лежит в кластерах, предлагается излом этой кривой. Если разрозненные точки образуют фон, предлагается меньшее расстояние, которое его отсекает.
В таблице показано, сколько кластеров и шумовых точек находит DBSCAN при пяти расстояниях вблизи предложенного. Если эти числа сильно меняются, плотность слишком неоднородна для одного расстояния: попробуйте HDBSCAN.
В модели передайте в DBSCAN и предложенное расстояние, и минимум точек.</translation>
    </message>
    <message>
      <source>The minimum that you will give DBSCAN, the point itself included. Left empty, it is chosen from the points. Use at least the number of dimensions plus one, which is 3 on a map. Twice the dimensions suits clean groups; a background needs 20 or more.</source>
      <translation>Минимум точек, который вы зададите в DBSCAN, включая саму точку. Если не задано, подбирается по точкам. Берите не меньше числа измерений плюс один, то есть для карты 3. Для чётких групп подходит удвоенное число измерений; при наличии фона нужно 20 или больше.</translation>
    </message>
    <message>
      <source>kth: the distance to the furthest of those points, as DBSCAN measures it. mean: the mean distance to them, which is smoother and smaller.</source>
      <translation>kth: расстояние до самой дальней из этих точек, как в DBSCAN. mean: среднее расстояние до них; оно меньше и меняется плавнее.</translation>
    </message>
    <message>
      <source>Distance to the neighbours</source>
      <translation>Расстояние до соседей</translation>
    </message>
    <message>
      <source>Suggested search distance</source>
      <translation>Рекомендуемое расстояние поиска</translation>
    </message>
    <message>
      <source>Knee of the k-distance curve</source>
      <translation>Излом кривой k-расстояний</translation>
    </message>
    <message>
      <source>A row for each distance tried, with EPS, CLUSTERS and NOISE.</source>
      <translation>По строке на каждое проверенное расстояние, с полями EPS, CLUSTERS и NOISE.</translation>
    </message>
    <message>
      <source>Distances tried</source>
      <translation>Проверенные расстояния</translation>
    </message>
    <message>
      <source>No distance can be suggested: that needs at least MIN_SIZE points, in two or more places.</source>
      <translation>Предложить расстояние нельзя: точек должно быть не меньше MIN_SIZE, и лежать они должны хотя бы в двух разных местах.</translation>
    </message>
    <message>
      <source>Suggested search distance (EPS): {distance}.</source>
      <translation>Рекомендуемое расстояние поиска (EPS): {distance}.</translation>
    </message>
    <message>
      <source>Use it with a minimum (MIN_SIZE) of {count}.</source>
      <translation>Используйте его с минимумом точек (MIN_SIZE), равным {count}.</translation>
    </message>
    <message>
      <source>A point's k-distance is its mean distance to the others of the {count} nearest points.</source>
      <translation>k-расстояние точки — это среднее расстояние от неё до ближайших точек (их число, включая её саму: {count}).</translation>
    </message>
    <message>
      <source>Knee</source>
      <translation>Излом</translation>
    </message>
    <message>
      <source>Suggested search distance (EPS)</source>
      <translation>Рекомендуемое расстояние поиска (EPS)</translation>
    </message>
    <message>
      <source>What DBSCAN finds around the suggestion</source>
      <translation>Что находит DBSCAN вблизи предложенного расстояния</translation>
    </message>
    <message>
      <source>Points in dense areas lie before the knee, and scattered points after it.</source>
      <translation>Точки скоплений лежат до излома, а разрозненные — после него.</translation>
    </message>
    <message>
      <source>The points lie on a background, which the suggestion keeps out. The knee is at {distance}.</source>
      <translation>В данных есть фон, и предложенное расстояние его отсекает. Расстояние в месте излома: {distance}.</translation>
    </message>
    <message>
      <source>Counts that change little from row to row mark a safe choice.</source>
      <translation>Если числа мало меняются от строки к строке, выбор надёжен.</translation>
    </message>
    <message>
      <source>Noise points</source>
      <translation>Шумовые точки</translation>
    </message>
    <message>
      <source>Share of noise</source>
      <translation>Доля шума</translation>
    </message>
    <message>
      <source>K-means</source>
      <translation>Метод k-средних</translation>
    </message>
    <message>
      <source>cluster,kmeans,zones,territory,territories,aggregate,service areas,depots,centres,centers,thin</source>
      <translation>cluster,kmeans,zones,territory,territories,aggregate,service areas,depots,centres,centers,thin,кластер,кластеризация,k-средних,зоны,территория,территории,агрегировать,зоны обслуживания,склады,центры,проредить</translation>
    </message>
    <message>
      <source>Divides all the points into a given number of compact groups, each point with its nearest centre. Use it for service zones and territories, or to place depots, when you know how many you want. The elbow tool suggests a number.
There is no noise, the groups are roundish, and they need not be of equal size: for that, use balanced zones. CLUSTER_DISTANCE holds each point's distance to its centre. INERTIA, the sum of the squares of those distances, is lower for a better fit.</source>
      <translation>Делит все точки на заданное число компактных групп, относя каждую точку к ближайшему центру. Подходит для зон обслуживания, территорий и размещения складов, когда известно, сколько их нужно. Подобрать число поможет метод локтя.
Шума нет, группы получаются округлыми и не обязательно равными по размеру: для равных используйте сбалансированные зоны. В CLUSTER_DISTANCE записывается расстояние от точки до её центра. Чем меньше INERTIA, сумма квадратов этих расстояний, тем лучше разбиение.</translation>
    </message>
    <message>
      <source>How many groups to make.</source>
      <translation>Сколько групп создать.</translation>
    </message>
    <message>
      <source>Number of tries</source>
      <translation>Число попыток</translation>
    </message>
    <message>
      <source>The best of this many tries is kept. Left empty, there are more where they are quick.</source>
      <translation>Из всех попыток сохраняется лучшая. Если не задано, попыток тем больше, чем быстрее они выполняются.</translation>
    </message>
    <message>
      <source>Starting centres</source>
      <translation>Начальные центры</translation>
    </message>
    <message>
      <source>Points, in any CRS, from which the centres start. They set the number of clusters, and there is one try.</source>
      <translation>Точки в любой системе координат, с которых начинается поиск центров. Они задают число кластеров; выполняется одна попытка.</translation>
    </message>
    <message>
      <source>Best sites for centres (k-medoids)</source>
      <translation>Лучшие места для центров (k-медоиды)</translation>
    </message>
    <message>
      <source>cluster,p-median,location allocation,facility,depot,site,medoid,pam,network,roads</source>
      <translation>cluster,p-median,location allocation,facility,depot,site,medoid,pam,network,roads,кластер,кластеризация,p-медиана,размещение-распределение,размещение объектов,склад,место,медоид,сеть,дороги</translation>
    </message>
    <message>
      <source>Chooses the sites for depots, clinics or collection points that make the total distance to all the points least, and gives each point to its nearest one.
The sites are chosen among the points, or among a layer of candidates. Centres that exist already serve points too, so the new ones go where those serve worst. With a weight field, such as people or orders, heavy points count for more.
With a network, distances run along its lines. The centres have no capacity: for that, give them to Balanced zones afterwards.</source>
      <translation>Выбирает места для складов, поликлиник или пунктов сбора так, чтобы сумма расстояний до всех точек была наименьшей, и относит каждую точку к ближайшему из них.
Места выбираются среди самих точек или из слоя возможных мест. Существующие центры тоже обслуживают точки, поэтому новые появляются там, где обслуживание хуже всего. Если задано поле веса, например число жителей или заказов, точки с большим весом значат больше.
Если задана сеть, расстояния измеряются вдоль её линий. Вместимость центров не ограничена: чтобы учесть её, передайте их затем в алгоритм «Сбалансированные зоны».</translation>
    </message>
    <message>
      <source>Number of new centres</source>
      <translation>Число новых центров</translation>
    </message>
    <message>
      <source>Existing centres are not counted.</source>
      <translation>Существующие центры в это число не входят.</translation>
    </message>
    <message>
      <source>Candidate sites</source>
      <translation>Возможные места</translation>
    </message>
    <message>
      <source>Points, in any CRS. Left empty, the input's points are used.</source>
      <translation>Точки в любой системе координат. Если не задано, используются исходные точки.</translation>
    </message>
    <message>
      <source>Existing centres</source>
      <translation>Существующие центры</translation>
    </message>
    <message>
      <source>Points, in any CRS. They keep their order and attributes.</source>
      <translation>Точки в любой системе координат. Их порядок и атрибуты сохраняются.</translation>
    </message>
    <message>
      <source>Existing centres are shared by all the points, so leave GROUP_FIELD empty.</source>
      <translation>Существующие центры общие для всех точек, поэтому оставьте GROUP_FIELD пустым.</translation>
    </message>
    <message>
      <source>{asked} new centres were asked for, but only {made} would serve a point.</source>
      <translation>Запрошено новых центров: {asked}, но тех, которым достанется хотя бы одна точка, только {made}.</translation>
    </message>
    <message>
      <source>New:</source>
      <translation>Новый:</translation>
    </message>
    <message>
      <source>Hot and cold spots (Gi*, local Moran)</source>
      <translation>Горячие и холодные точки (Gi*, локальный индекс Морана)</translation>
    </message>
    <message>
      <source>getis,ord,lisa,moran,autocorrelation,hot spot,cold spot,outlier,hexagon,significance</source>
      <translation>getis,ord,lisa,moran,autocorrelation,hot spot,cold spot,outlier,hexagon,significance,гетис,орд,моран,автокорреляция,горячие точки,холодные точки,очаг,выброс,шестиугольник,гексагон,значимость</translation>
    </message>
    <message>
      <source>Finds where high or low values gather more than chance explains, such as prices, rates or counts. Each row and its neighbours are compared with the whole map. Hot spots are red, and cold spots are blue.
With no value field, the points are counted in hexagons, and the hexagons are the result.
Each row gets Z_SCORE, P_VALUE, Q_VALUE (the p-value, corrected for the number of tests) and SPOT. Counts are high wherever many people live: to allow for that, use the scan statistic.</source>
      <translation>Находит места, где высокие или низкие значения, например цены, доли или количества, собираются вместе сильнее, чем объясняется случайностью. Каждая строка вместе с соседями сравнивается со всей картой. Горячие точки показаны красным, холодные — синим.
Если поле значений не задано, точки подсчитываются в шестиугольниках, и результатом становятся шестиугольники.
Каждая строка получает Z_SCORE, P_VALUE, Q_VALUE (p-значение с поправкой на число проверок) и SPOT. Количества велики везде, где живёт много людей: чтобы учесть это, используйте сканирующую статистику.</translation>
    </message>
    <message>
      <source>The number to test. Leave it empty to count the points in hexagons.</source>
      <translation>Проверяемая величина. Оставьте пустым, чтобы подсчитать точки в шестиугольниках.</translation>
    </message>
    <message>
      <source>gistar: Getis-Ord Gi*, for hot and cold spots. moran: local Moran's I, which also finds outliers: a high value among low ones, or a low one among high ones.</source>
      <translation>gistar: статистика Гетиса — Орда Gi* для горячих и холодных точек. moran: локальный индекс Морана, который находит ещё и выбросы: высокое значение среди низких или низкое среди высоких.</translation>
    </message>
    <message>
      <source>auto: polygons that touch, the nearest points, or rings of hexagons. queen: touching anywhere. rook: sharing a side. For points, both mean Delaunay neighbours. distance: within EPS. nearest: the NEIGHBORS nearest rows.</source>
      <translation>auto: соприкасающиеся полигоны, ближайшие точки или кольца шестиугольников. queen: любое касание. rook: общая сторона. Для точек оба варианта означают соседей по триангуляции Делоне. distance: в пределах EPS. nearest: ближайшие строки, число которых задано в NEIGHBORS.</translation>
    </message>
    <message>
      <source>Rows within this distance are neighbours. If empty, it is chosen and logged.</source>
      <translation>Строки в пределах этого расстояния считаются соседями. Если не задано, подбирается и указывается в журнале.</translation>
    </message>
    <message>
      <source>From one hexagon's centre to the next. If empty, it is chosen and logged.</source>
      <translation>Расстояние между центрами соседних шестиугольников. Если не задано, подбирается и указывается в журнале.</translation>
    </message>
    <message>
      <source>Polygons of where the points could have been. Hexagons fill them, and outlines are clipped to them. Without them, hexagons cover only the ground between the points.</source>
      <translation>Полигоны территории, где точки могли бы находиться. Шестиугольники заполняют их, а контуры обрезаются по ним. Без них шестиугольники покрывают только территорию между точками.</translation>
    </message>
    <message>
      <source>fdr: allows for the number of tests, by the false discovery rate. none: about one row in 20 is then a spot by chance alone.</source>
      <translation>fdr: учитывает число проверок, ограничивая долю ложных обнаружений. none: без поправки примерно одна строка из 20 выделяется чисто случайно.</translation>
    </message>
    <message>
      <source>If empty, p-values count every possible shuffle of the values, which is best. A number takes that many random shuffles. 0 takes the normal distribution, which gives false spots if the values are skewed.</source>
      <translation>Если не задано, p-значения учитывают все возможные перестановки значений, и это лучший вариант. Если задано число, выполняется столько случайных перестановок. При 0 используется нормальное распределение, которое даёт ложные находки, если значения распределены несимметрично.</translation>
    </message>
    <message>
      <source>Neighbourhood</source>
      <translation>Окрестность</translation>
    </message>
    <message>
      <source>Distance to neighbours</source>
      <translation>Расстояние до соседей</translation>
    </message>
    <message>
      <source>Number of neighbours</source>
      <translation>Число соседей</translation>
    </message>
    <message>
      <source>For the nearest neighbourhood.</source>
      <translation>Для окрестности nearest.</translation>
    </message>
    <message>
      <source>Correction</source>
      <translation>Поправка</translation>
    </message>
    <message>
      <source>Permutations</source>
      <translation>Число перестановок</translation>
    </message>
    <message>
      <source>Value field</source>
      <translation>Поле значений</translation>
    </message>
    <message>
      <source>Statistic</source>
      <translation>Статистика</translation>
    </message>
    <message>
      <source>Size of the hexagons</source>
      <translation>Размер шестиугольников</translation>
    </message>
    <message>
      <source>Study area</source>
      <translation>Область исследования</translation>
    </message>
    <message>
      <source>Moran's I of the whole map</source>
      <translation>Индекс Морана для всей карты</translation>
    </message>
    <message>
      <source>Every input row with its test, or the hexagons if there is no value field.</source>
      <translation>Все исходные строки с результатами проверки, а если поле значений не задано — шестиугольники.</translation>
    </message>
    <message>
      <source>Hot and cold spots</source>
      <translation>Горячие и холодные точки</translation>
    </message>
    <message>
      <source>{name} is for counting points in hexagons. Leave either it or VALUE_FIELD empty.</source>
      <translation>Параметр {name} нужен для подсчёта точек в шестиугольниках. Оставьте пустым либо его, либо VALUE_FIELD.</translation>
    </message>
    <message>
      <source>EPS is used only if NEIGHBORHOOD is auto or distance. Leave it empty.</source>
      <translation>EPS используется, только если для NEIGHBORHOOD выбрано auto или distance. Оставьте его пустым.</translation>
    </message>
    <message>
      <source>Choose the VALUE_FIELD to test. To count the polygons instead, make points of them with Centroids.</source>
      <translation>Выберите проверяемое поле в VALUE_FIELD. Чтобы вместо этого подсчитать полигоны, превратите их в точки алгоритмом «Центроиды».</translation>
    </message>
    <message>
      <source>Maximum diameter</source>
      <translation>Максимальный диаметр</translation>
    </message>
    <message>
      <source>cluster,diameter,within distance,no chaining,duplicates,thin,markers</source>
      <translation>cluster,diameter,within distance,no chaining,duplicates,thin,markers,кластер,кластеризация,диаметр,в пределах расстояния,без цепочек,дубликаты,проредить,маркеры</translation>
    </message>
    <message>
      <source>Makes few groups in which no two points are more than a given distance apart. Use it when the width of a group matters, as when merging records of one site: DBSCAN chains points at 0, 75 and 150 m into one cluster at 100 m, and this does not.
Every point gets a cluster, if need be one of its own. There are never more groups than complete linkage would give.</source>
      <translation>Создаёт небольшое число групп, в которых расстояние между любыми двумя точками не превышает заданного. Подходит, когда важна ширина группы, например при объединении записей об одном месте: при расстоянии 100 м DBSCAN свяжет точки на отметках 0, 75 и 150 м в один кластер, а этот алгоритм не свяжет.
Каждая точка получает кластер, при необходимости отдельный. Групп никогда не бывает больше, чем дал бы метод полной связи.</translation>
    </message>
    <message>
      <source>No two points of a group are further apart than this.</source>
      <translation>Расстояние между любыми двумя точками группы не превышает этого значения.</translation>
    </message>
    <message>
      <source>Diameter</source>
      <translation>Диаметр</translation>
    </message>
    <message>
      <source>To split it, lower the diameter (DIAMETER).</source>
      <translation>Чтобы разделить его, уменьшите диаметр (DIAMETER).</translation>
    </message>
    <message>
      <source>Minimum spanning tree</source>
      <translation>Минимальное остовное дерево</translation>
    </message>
    <message>
      <source>cluster,mst,shortest open path,network,gaps,chains,single linkage</source>
      <translation>cluster,mst,shortest open path,network,gaps,chains,single linkage,кластер,кластеризация,кратчайший незамкнутый путь,кнп,сеть,разрывы,цепочки,одиночная связь</translation>
    </message>
    <message>
      <source>Joins all the points by the shortest possible network, and cuts its longest edges. Use it for groups of any shape that are parted by clear gaps, such as villages, or to get the network itself.
The longest edges usually lead to lone points, so set a smallest cluster: smaller pieces are then noise, and do not use up the number of clusters. The optional lines have LENGTH, and IS_CUT, which is 1 for a cut edge.</source>
      <translation>Соединяет все точки кратчайшей сетью и разрезает её самые длинные рёбра. Подходит для групп любой формы с явными промежутками между ними, например деревень, а также для построения самой сети.
Самые длинные рёбра обычно ведут к одиночным точкам, поэтому задайте минимальный размер кластера: более мелкие части станут шумом и не войдут в число кластеров. У линий, если они создаются, есть поля LENGTH и IS_CUT; у разрезанного ребра IS_CUT равно 1.</translation>
    </message>
    <message>
      <source>The longest edges are cut until there are this many.</source>
      <translation>Самые длинные рёбра разрезаются, пока не получится столько кластеров.</translation>
    </message>
    <message>
      <source>Every longer edge is cut.</source>
      <translation>Все более длинные рёбра разрезаются.</translation>
    </message>
    <message>
      <source>Pieces with fewer points are noise.</source>
      <translation>Части с меньшим числом точек считаются шумом.</translation>
    </message>
    <message>
      <source>Edges</source>
      <translation>Рёбра</translation>
    </message>
    <message>
      <source>The tree as lines.</source>
      <translation>Дерево в виде линий.</translation>
    </message>
    <message>
      <source>Lower the smallest cluster (MIN_SIZE), or raise the cut distance (CUT_DISTANCE).</source>
      <translation>Уменьшите минимальный размер кластера (MIN_SIZE) или увеличьте расстояние разреза (CUT_DISTANCE).</translation>
    </message>
    <message>
      <source>OPTICS</source>
      <translation>OPTICS</translation>
    </message>
    <message>
      <source>cluster,density,hot spot,hotspot,reachability,nested,noise</source>
      <translation>cluster,density,hot spot,hotspot,reachability,nested,noise,кластер,кластеризация,плотность,очаг,горячие точки,достижимость,вложенные,шум</translation>
    </message>
    <message>
      <source>Orders the points so that dense areas show as valleys in a plot, and takes the valleys as clusters. Use it to explore how small hot spots nest inside larger ones; the report draws the plot.
Extraction by xi finds the innermost valleys, at any density: expect many small clusters and much noise, and raise the minimum or xi for fewer. Extraction by eps cuts the plot at one distance, much as DBSCAN does.
OPTICS_ORDER, REACHABILITY and CORE_DISTANCE hold the plot. A reachability is NULL where the ordering had to start afresh.</source>
      <translation>Упорядочивает точки так, что скопления выглядят на графике впадинами, и считает эти впадины кластерами. Помогает увидеть, как мелкие очаги вложены в более крупные; график показан в отчёте.
Выделение по xi находит самые внутренние впадины при любой плотности: обычно получается много мелких кластеров и много шума; чтобы кластеров было меньше, увеличьте минимум точек или xi. Выделение по eps разрезает график на одном расстоянии, почти как DBSCAN.
Данные графика записываются в OPTICS_ORDER, REACHABILITY и CORE_DISTANCE. Достижимость равна NULL там, где обход пришлось начать заново.</translation>
    </message>
    <message>
      <source>Density at a point is measured over this many points, itself included, and no valley is narrower. Left empty, it is chosen from the points, or is 5 with extraction by eps.</source>
      <translation>По скольким точкам, включая её саму, оценивается плотность в точке; более узких впадин не бывает. Если не задано, подбирается по точкам, а при выделении по eps равно 5.</translation>
    </message>
    <message>
      <source>Extraction</source>
      <translation>Способ выделения</translation>
    </message>
    <message>
      <source>xi: valleys with steep walls. eps: all below one distance.</source>
      <translation>xi: впадины с крутыми склонами. eps: всё, что ниже одного расстояния.</translation>
    </message>
    <message>
      <source>Distance for extraction by eps</source>
      <translation>Расстояние для выделения по eps</translation>
    </message>
    <message>
      <source>Read it off the reachability plot, below the peaks that part the clusters you want.</source>
      <translation>Выберите его по графику достижимости, ниже пиков, которые разделяют нужные вам кластеры.</translation>
    </message>
    <message>
      <source>Steepness for extraction by xi</source>
      <translation>Крутизна для выделения по xi</translation>
    </message>
    <message>
      <source>The share by which reachability must change from one point to the next in a valley's wall.</source>
      <translation>На какую долю должна меняться достижимость от точки к точке на склоне впадины.</translation>
    </message>
    <message>
      <source>Longest step</source>
      <translation>Наибольший шаг</translation>
    </message>
    <message>
      <source>Points further apart are never linked. Left empty, it is the largest core distance.</source>
      <translation>Более далёкие точки никогда не связываются. Если не задано, берётся наибольшее основное расстояние.</translation>
    </message>
    <message>
      <source>EPS needs a value when EXTRACTION is eps, and must be empty otherwise.</source>
      <translation>EPS нужно задать, если для EXTRACTION выбрано eps, и оставить пустым в остальных случаях.</translation>
    </message>
    <message>
      <source>EPS must not be larger than MAX_EPS.</source>
      <translation>Значение EPS не должно превышать MAX_EPS.</translation>
    </message>
    <message>
      <source>MAX_EPS was empty, so {distance} is used.</source>
      <translation>Параметр MAX_EPS не задан, поэтому используется {distance}.</translation>
    </message>
    <message>
      <source>Lower the minimum points (MIN_SIZE) or XI, or raise EPS.</source>
      <translation>Уменьшите минимум точек (MIN_SIZE) или XI либо увеличьте EPS.</translation>
    </message>
    <message>
      <source>To split it, lower the minimum points (MIN_SIZE), XI or EPS.</source>
      <translation>Чтобы разделить его, уменьшите минимум точек (MIN_SIZE), XI или EPS.</translation>
    </message>
    <message>
      <source>Judge clusters (quality)</source>
      <translation>Оценить кластеры (качество)</translation>
    </message>
    <message>
      <source>cluster,validate,evaluate,compare,silhouette,calinski-harabasz,purity,rand index,f-score</source>
      <translation>cluster,validate,evaluate,compare,silhouette,calinski-harabasz,purity,rand index,f-score,кластер,кластеризация,проверка,оценка,сравнить,силуэт,калински-харабаш,чистота,индекс рэнда,f-мера</translation>
    </message>
    <message>
      <source>Measures how tight and how well apart the clusters of a layer are, whichever tool made them. Use it to compare several results for the same points.
F0 is the mean distance within clusters, and F1 between them. A low F0/F1, a high silhouette and a high pseudo-F are good. They leave noise out and favour round clusters, so a winding cluster can be right and still score badly. Above 20,000 places, F0, F1 and the silhouette are estimated from a sample, and their errors are stated.
Clumps in random points can score well too, so the table shows what chance would score with as many clusters and as much noise.
If you know the true classes, purity, the adjusted Rand index and the F-score say how well the clusters match them. For each, 1 is perfect.</source>
      <translation>Измеряет, насколько кластеры слоя компактны и отделены друг от друга, каким бы алгоритмом они ни были получены. Подходит для сравнения нескольких результатов для одних и тех же точек.
F0 — среднее расстояние внутри кластеров, F1 — между ними. Хорошо, когда отношение F0/F1 мало, а силуэт и псевдо-F велики. Эти показатели не учитывают шум и выше оценивают округлые кластеры, поэтому извилистый кластер может быть верным и всё же получить плохую оценку. Если несовпадающих точек больше 20 000, то F0, F1 и силуэт оцениваются по выборке, с указанием ошибок.
Сгущения случайных точек тоже могут получить хорошую оценку, поэтому в таблице показано, что дали бы случайные точки при том же числе кластеров и том же количестве шума.
Если известны истинные классы, то чистота, скорректированный индекс Рэнда и F-мера показывают, насколько кластеры им соответствуют. Для каждого из этих показателей 1 означает полное совпадение.</translation>
    </message>
    <message>
      <source>Numbers or text. NULL and -1 are noise; 0 is a cluster.</source>
      <translation>Числа или текст. NULL и -1 означают шум; 0 считается кластером.</translation>
    </message>
    <message>
      <source>The class that each point really belongs to. Points with NULL or -1 are not compared.</source>
      <translation>Класс, к которому точка относится на самом деле. Точки с NULL или -1 не сравниваются.</translation>
    </message>
    <message>
      <source>True class field</source>
      <translation>Поле истинного класса</translation>
    </message>
    <message>
      <source>Mean distance within clusters (F0)</source>
      <translation>Среднее расстояние внутри кластеров (F0)</translation>
    </message>
    <message>
      <source>Mean distance between clusters (F1)</source>
      <translation>Среднее расстояние между кластерами (F1)</translation>
    </message>
    <message>
      <source>Ratio of F0 to F1</source>
      <translation>Отношение F0 к F1</translation>
    </message>
    <message>
      <source>Silhouette by chance</source>
      <translation>Силуэт для случайных точек</translation>
    </message>
    <message>
      <source>Purity</source>
      <translation>Чистота</translation>
    </message>
    <message>
      <source>Adjusted Rand index</source>
      <translation>Скорректированный индекс Рэнда</translation>
    </message>
    <message>
      <source>F-score</source>
      <translation>F-мера</translation>
    </message>
    <message>
      <source>Measures</source>
      <translation>Показатели</translation>
    </message>
    <message>
      <source>The silhouette is not clearly above what chance would score, so it does not show real clusters.</source>
      <translation>Силуэт не превышает заметно оценку для случайных точек, поэтому не подтверждает, что кластеры настоящие.</translation>
    </message>
    <message>
      <source>The clusters are well apart, and more so than chance would give.</source>
      <translation>Кластеры хорошо разделены, причём лучше, чем получилось бы случайно.</translation>
    </message>
    <message>
      <source>The silhouette is above what chance would score, but the clusters touch or overlap.</source>
      <translation>Силуэт выше оценки для случайных точек, но кластеры соприкасаются или перекрываются.</translation>
    </message>
    <message>
      <source>Mean distance between points of one cluster.</source>
      <translation>Среднее расстояние между точками одного кластера.</translation>
    </message>
    <message>
      <source>Mean distance between points of different clusters.</source>
      <translation>Среднее расстояние между точками разных кластеров.</translation>
    </message>
    <message>
      <source>Lower is better.</source>
      <translation>Чем меньше, тем лучше.</translation>
    </message>
    <message>
      <source>From -1 to 1. Higher is better.</source>
      <translation>От -1 до 1. Чем больше, тем лучше.</translation>
    </message>
    <message>
      <source>Higher is better, for the same points.</source>
      <translation>Для одних и тех же точек чем больше, тем лучше.</translation>
    </message>
    <message>
      <source>Share of points in their cluster's main class.</source>
      <translation>Доля точек, относящихся к преобладающему классу своего кластера.</translation>
    </message>
    <message>
      <source>1 is a perfect match, and 0 is chance.</source>
      <translation>1 означает полное совпадение, 0 — случайное.</translation>
    </message>
    <message>
      <source>Agreement over pairs of points, from 0 to 1.</source>
      <translation>Согласие по парам точек, от 0 до 1.</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>Показатель</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Значение</translation>
    </message>
    <message>
      <source>By chance</source>
      <translation>Для случайных точек</translation>
    </message>
    <message>
      <source>How to read it</source>
      <translation>Как понимать</translation>
    </message>
    <message>
      <source>F0, F1 and the silhouette are estimated from a sample of {count} points, each compared with all the others. The figure after each is its standard error.</source>
      <translation>F0, F1 и силуэт оценены по выборке (точек: {count}), каждая точка которой сравнивалась со всеми остальными. После каждого значения указана его стандартная ошибка.</translation>
    </message>
    <message>
      <source>Points without a true class, left out of that comparison: {count}.</source>
      <translation>Точек без истинного класса (в этом сравнении не участвуют): {count}.</translation>
    </message>
    <message>
      <source>No sampling was needed.</source>
      <translation>Выборка не потребовалась.</translation>
    </message>
    <message>
      <source>By chance is a rough score for random points, with as many clusters and as much noise.</source>
      <translation>«Для случайных точек» — примерная оценка, которую они получили бы при том же числе кластеров и том же количестве шума.</translation>
    </message>
    <message>
      <source>The measures of distance leave noise out, and favour round clusters.</source>
      <translation>Показатели, основанные на расстояниях, не учитывают шум и выше оценивают округлые кластеры.</translation>
    </message>
    <message>
      <source>Most of them need at least two clusters.</source>
      <translation>Для большинства из них нужно хотя бы два кластера.</translation>
    </message>
    <message>
      <source>Against the true classes, noise counts as wrong.</source>
      <translation>При сравнении с истинными классами шум считается ошибкой.</translation>
    </message>
    <message>
      <source>Regions that are alike</source>
      <translation>Однородные районы</translation>
    </message>
    <message>
      <source>Regions</source>
      <translation>Районы</translation>
    </message>
    <message>
      <source>cluster,region,regionalization,contiguous,spatially constrained,multivariate,skater,ward,max-p,minimum population,aggregate,polygons</source>
      <translation>cluster,region,regionalization,contiguous,spatially constrained,multivariate,skater,ward,max-p,minimum population,aggregate,polygons,кластер,район,регион,районирование,регионализация,смежные,пространственные ограничения,многомерная,уорд,минимальное население,агрегировать,полигоны</translation>
    </message>
    <message>
      <source>Joins neighbouring polygons or points into regions that are alike in the fields you choose. Every region is in one piece.
Give a number of regions, or a minimum load, such as 5,000 people, for as many regions as fit, or give both. Without attributes, the regions are compact.
The report shows what sets each region apart, and how much is explained by other numbers of regions.
An island counts as a neighbour of the nearest polygon. For zones of equal population, use Districts of equal load.</source>
      <translation>Объединяет соседние полигоны или точки в районы, однородные по выбранным полям. Каждый район — единое целое, без разрывов.
Задайте число районов, или минимальную нагрузку (например, 5000 жителей), чтобы районов было как можно больше, или и то и другое. Без атрибутов районы получаются компактными.
В отчёте показано, чем выделяется каждый район и какую долю различий объясняло бы большее или меньшее число районов.
Остров считается соседом ближайшего полигона. Для зон с равным населением используйте алгоритм «Округа с равной нагрузкой».</translation>
    </message>
    <message>
      <source>Numeric fields in which a region should be alike. They are standardised, so each counts the same. Rows with a NULL in one are left out.</source>
      <translation>Числовые поля, по которым район должен быть однородным. Они стандартизируются, поэтому влияют одинаково. Строки с NULL в любом из них пропускаются.</translation>
    </message>
    <message>
      <source>Leave it empty for as many as the minimum load allows.</source>
      <translation>Оставьте пустым, чтобы районов было столько, сколько позволяет минимальная нагрузка.</translation>
    </message>
    <message>
      <source>No region has fewer rows, or a lower sum of the weight field.</source>
      <translation>Число строк или сумма по полю веса в каждом районе будет не меньше этого значения.</translation>
    </message>
    <message>
      <source>What the minimum load counts, such as people. It does not count in how alike rows are. Rows with a NULL or negative weight are left out.</source>
      <translation>В чём измеряется минимальная нагрузка, например в жителях. На сходство строк это поле не влияет. Строки с отрицательным весом или NULL пропускаются.</translation>
    </message>
    <message>
      <source>best: builds regions, then improves them by moving rows across the borders. ward and skater: the classic methods, as in scikit-learn and GeoDa. They take no minimum load.</source>
      <translation>best: строит районы, а затем улучшает их, перенося строки через границы. ward и skater: классические методы, как в scikit-learn и GeoDa. Минимальную нагрузку для них задать нельзя.</translation>
    </message>
    <message>
      <source>Number of regions</source>
      <translation>Число районов</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Метод</translation>
    </message>
    <message>
      <source>Share of the variance that the regions explain</source>
      <translation>Доля дисперсии, объяснённая районами</translation>
    </message>
    <message>
      <source>Set CLUSTERS, MIN_LOAD, or both.</source>
      <translation>Задайте CLUSTERS, MIN_LOAD или оба параметра.</translation>
    </message>
    <message>
      <source>only best can keep a minimum load (MIN_LOAD)</source>
      <translation>соблюдать минимальную нагрузку (MIN_LOAD) может только best</translation>
    </message>
    <message>
      <source>The regions explain {share:.1%} of the variance.</source>
      <translation>Районы объясняют {share:.1%} дисперсии.</translation>
    </message>
    <message>
      <source>These attributes are the same in every row, so they do not count: {names}.</source>
      <translation>Эти атрибуты одинаковы во всех строках, поэтому не учитываются: {names}.</translation>
    </message>
    <message>
      <source>Variance explained</source>
      <translation>Объяснённая дисперсия</translation>
    </message>
    <message>
      <source>Scan statistic (disease clusters)</source>
      <translation>Сканирующая статистика (кластеры заболеваний)</translation>
    </message>
    <message>
      <source>kulldorff,satscan,disease,outbreak,relative risk,poisson,bernoulli,space-time</source>
      <translation>kulldorff,satscan,disease,outbreak,relative risk,poisson,bernoulli,space-time,кулдорф,куллдорф,скан-статистика,заболевание,заболеваемость,вспышка,относительный риск,пуассон,бернулли,пространство-время</translation>
    </message>
    <message>
      <source>Finds areas with more cases than the people at risk explain, and gives their relative risk. It tries circles of every size around every place (Kulldorff's scan statistic).
Choose one thing to compare the cases with: a population, controls, or dates. With dates it finds outbreaks: more cases than is usual for that place and that time.
Clusters do not overlap, and number 1 is the most likely. Each has OBSERVED, EXPECTED, RELATIVE_RISK, LLR (the log likelihood ratio) and P_VALUE, which allows for all the circles that were tried.</source>
      <translation>Находит территории, где случаев больше, чем объясняется численностью населения, подверженного риску, и вычисляет для них относительный риск. Алгоритм перебирает круги всех размеров вокруг каждого места (сканирующая статистика Кулдорфа).
Выберите что-то одно для сравнения со случаями: население, контрольную группу или даты. С датами он находит вспышки: случаев больше, чем обычно для этого места и этого времени.
Кластеры не перекрываются, а номер 1 получает наиболее вероятный. У каждого есть OBSERVED, EXPECTED, RELATIVE_RISK, LLR (логарифм отношения правдоподобия) и P_VALUE, где учтены все проверенные круги.</translation>
    </message>
    <message>
      <source>The number of cases in each row. If empty, each row is one case.</source>
      <translation>Число случаев в каждой строке. Если не задано, каждая строка считается одним случаем.</translation>
    </message>
    <message>
      <source>The people at risk in each row, cases included (the Poisson model).</source>
      <translation>Число людей, подверженных риску, в каждой строке, включая сами случаи (модель Пуассона).</translation>
    </message>
    <message>
      <source>The number of people in each row who are not cases (the Bernoulli model).</source>
      <translation>Число людей в каждой строке, не относящихся к случаям (модель Бернулли).</translation>
    </message>
    <message>
      <source>The date of each row's cases (the space-time permutation model).</source>
      <translation>Дата случаев в каждой строке (пространственно-временная перестановочная модель).</translation>
    </message>
    <message>
      <source>The longest that a cluster may last. If empty, a quarter of the whole period.</source>
      <translation>Наибольшая длительность кластера. Если не задано, четверть всего периода.</translation>
    </message>
    <message>
      <source>Times are rounded to this. If empty, to one unit, or to about a tenth of a longer window.</source>
      <translation>До этого шага округляется время. Если не задано, до одной единицы времени, а при длинном окне — примерно до десятой его части.</translation>
    </message>
    <message>
      <source>With dates: look only for clusters that reach the last date, as in daily surveillance.</source>
      <translation>Если заданы даты: искать только кластеры, которые продолжаются до последней даты, как при ежедневном мониторинге.</translation>
    </message>
    <message>
      <source>No circle is larger. It makes a scan of many places much faster.</source>
      <translation>Круги большего радиуса не проверяются. Когда мест много, это сильно ускоряет сканирование.</translation>
    </message>
    <message>
      <source>No circle holds more of the population. With dates, this is a share of the cases.</source>
      <translation>Ни один круг не охватывает большей доли населения, а если заданы даты — большей доли случаев.</translation>
    </message>
    <message>
      <source>How many random maps the result is compared with. With 999, the lowest p is 0.001.</source>
      <translation>Со сколькими случайными картами сравнивается результат. При 999 наименьшее p равно 0.001.</translation>
    </message>
    <message>
      <source>Step of time</source>
      <translation>Шаг времени</translation>
    </message>
    <message>
      <source>Largest share at risk (%)</source>
      <translation>Наибольшая доля подверженных риску (%)</translation>
    </message>
    <message>
      <source>Replications</source>
      <translation>Число повторений</translation>
    </message>
    <message>
      <source>Cases field</source>
      <translation>Поле числа случаев</translation>
    </message>
    <message>
      <source>Population field</source>
      <translation>Поле населения</translation>
    </message>
    <message>
      <source>Or: controls field</source>
      <translation>Или: поле контрольной группы</translation>
    </message>
    <message>
      <source>Time window</source>
      <translation>Временное окно</translation>
    </message>
    <message>
      <source>The unit of the time window and of durations.</source>
      <translation>В чём измеряются временное окно и длительность.</translation>
    </message>
    <message>
      <source>Only ongoing clusters</source>
      <translation>Только продолжающиеся кластеры</translation>
    </message>
    <message>
      <source>Largest radius</source>
      <translation>Наибольший радиус</translation>
    </message>
    <message>
      <source>Log likelihood ratio of the most likely cluster</source>
      <translation>Логарифм отношения правдоподобия для наиболее вероятного кластера</translation>
    </message>
    <message>
      <source>P-value of the most likely cluster</source>
      <translation>P-значение наиболее вероятного кластера</translation>
    </message>
    <message>
      <source>{name} needs a DATETIME_FIELD.</source>
      <translation>Для {name} нужно задать DATETIME_FIELD.</translation>
    </message>
    <message>
      <source>Choose one thing to compare the cases with: POPULATION_FIELD, CONTROLS_FIELD or DATETIME_FIELD.</source>
      <translation>Выберите что-то одно для сравнения со случаями: POPULATION_FIELD, CONTROLS_FIELD или DATETIME_FIELD.</translation>
    </message>
    <message>
      <source>In no cluster</source>
      <translation>Вне кластеров</translation>
    </message>
    <message>
      <source>relative risk</source>
      <translation>относительный риск</translation>
    </message>
    <message>
      <source>ST-DBSCAN (space and time)</source>
      <translation>ST-DBSCAN (пространство и время)</translation>
    </message>
    <message>
      <source>cluster,density,time,temporal,outbreak,near repeat,hot spot</source>
      <translation>cluster,density,time,temporal,outbreak,near repeat,hot spot,кластер,кластеризация,плотность,время,пространственно-временная,вспышка,повторные события,очаг,горячие точки</translation>
    </message>
    <message>
      <source>Finds events that are close in both place and time, such as a spate of robberies or an outbreak.
It is DBSCAN in which neighbours must also lie within the time window. Like the distance, the window bounds each step of a chain, so a cluster can last much longer. The outputs of centres and outlines give each cluster's start, end and duration.
To find where a tracked animal or vehicle stops, use the stops tool. ST-DBSCAN counts points, so its answer depends on how often the position is recorded, and its clusters can overlap in time.</source>
      <translation>Находит события, близкие и по месту, и по времени, например серию ограблений или вспышку заболевания.
Это DBSCAN, в котором соседи должны ещё и укладываться во временное окно. Как и расстояние, окно ограничивает каждый шаг цепочки, поэтому кластер может длиться намного дольше. В слоях центров и контуров указаны начало, конец и длительность каждого кластера.
Чтобы узнать, где останавливается животное или машина с трекером, используйте алгоритм «Найти остановки в треках». ST-DBSCAN считает точки, поэтому его результат зависит от частоты записи координат, а кластеры могут перекрываться по времени.</translation>
    </message>
    <message>
      <source>A date, a date and time, text like 2024-03-31 14:05, or seconds or milliseconds since 1970.</source>
      <translation>Дата, дата и время, текст вида 2024-03-31 14:05 либо секунды или миллисекунды с 1970 года.</translation>
    </message>
    <message>
      <source>Neighbours are at most this far apart in time.</source>
      <translation>Наибольший промежуток времени между соседями.</translation>
    </message>
    <message>
      <source>Raise MIN_SIZE, or lower EPS or TIME_WINDOW.</source>
      <translation>Увеличьте MIN_SIZE либо уменьшите EPS или TIME_WINDOW.</translation>
    </message>
    <message>
      <source>Raise the search distance (EPS) or the time window (TIME_WINDOW), or lower MIN_SIZE.</source>
      <translation>Увеличьте расстояние поиска (EPS) или временное окно (TIME_WINDOW) либо уменьшите MIN_SIZE.</translation>
    </message>
    <message>
      <source>Find stops in tracks</source>
      <translation>Найти остановки в треках</translation>
    </message>
    <message>
      <source>stay point,staypoint,stop detection,stopover,dwell,visits,sites,gps,gpx,movebank,animal,trajectory</source>
      <translation>stay point,staypoint,stop detection,stopover,dwell,visits,sites,gps,gpx,movebank,animal,trajectory,остановки,стоянки,поиск остановок,пребывание,посещения,места,трек,животные,траектория</translation>
    </message>
    <message>
      <source>Finds where an animal, a person or a vehicle stopped, for how long, and how often it came back.
A stop, or stay point, is a run of fixes that stay within the radius of their centre for at least the shortest stop. A lone wild fix does not end it, and the rate of fixes does not matter. Stops at one place, of any track, share a site.
The time and the track are found by themselves in Movebank and GPX files. Each fix gets its stop (CLUSTER_ID), its SITE_ID, and the number of the VISIT. Fixes on the move get NULL. The report has a timeline for each track.</source>
      <translation>Находит, где останавливались животное, человек или машина, как надолго и как часто туда возвращались.
Остановка — это ряд последовательных отметок (записей координат), которые остаются в пределах радиуса от своего центра не меньше наименьшей длительности остановки. Одиночная ошибочная отметка её не прерывает, а частота отметок не важна. Остановки в одном месте, из любых треков, относятся к общему месту остановок.
В файлах Movebank и GPX время и трек определяются автоматически. Каждая отметка получает свою остановку (CLUSTER_ID), место (SITE_ID) и номер посещения (VISIT). Отметки в движении получают NULL. В отчёте есть временная шкала для каждого трека.</translation>
    </message>
    <message>
      <source>Empty: the field that is named like a time, such as timestamp.</source>
      <translation>Если не задано: поле, похожее по названию на время, например timestamp.</translation>
    </message>
    <message>
      <source>Which animal or device each fix belongs to. Empty: a field with a usual name, such as individual-local-identifier or track_fid. Without one, all the fixes are one track.</source>
      <translation>К какому животному или устройству относится отметка. Если не задано: поле с типичным названием, например individual-local-identifier или track_fid. Если такого нет, все отметки считаются одним треком.</translation>
    </message>
    <message>
      <source>How far from its centre a stop may reach. Use at least three times the GPS error.</source>
      <translation>Как далеко от своего центра может простираться остановка. Берите не меньше утроенной погрешности GPS.</translation>
    </message>
    <message>
      <source>From the first fix to the last. Empty: about two intervals between fixes, and 5 minutes or more.</source>
      <translation>От первой отметки до последней. Если не задано: примерно два интервала между отметками, но не меньше 5 минут.</translation>
    </message>
    <message>
      <source>A longer time without fixes ends a stop. Empty: 4.5 times that track's usual interval, or the shortest stop if that is longer.</source>
      <translation>Более долгое время без отметок завершает остановку. Если не задано: 4.5 обычного интервала этого трека или наименьшая длительность остановки, если она больше.</translation>
    </message>
    <message>
      <source>Track field</source>
      <translation>Поле трека</translation>
    </message>
    <message>
      <source>Radius of a stop</source>
      <translation>Радиус остановки</translation>
    </message>
    <message>
      <source>Shortest stop</source>
      <translation>Наименьшая длительность остановки</translation>
    </message>
    <message>
      <source>The unit of the shortest stop, the longest gap, and all durations.</source>
      <translation>В чём измеряются наименьшая длительность остановки, наибольший перерыв и все остальные длительности.</translation>
    </message>
    <message>
      <source>Number of sites</source>
      <translation>Число мест остановок</translation>
    </message>
    <message>
      <source>A point for each place with stops, with its visits and the total time spent there.</source>
      <translation>По точке на каждое место остановок, с числом посещений и общим проведённым там временем.</translation>
    </message>
    <message>
      <source>it must be above 0</source>
      <translation>значение должно быть больше 0</translation>
    </message>
    <message>
      <source>Fixes: {fixes}. Stops: {stops}. Sites: {sites}.</source>
      <translation>Отметок: {fixes}. Остановок: {stops}. Мест остановок: {sites}.</translation>
    </message>
    <message>
      <source>The time comes from {time}, and the track from {track}.</source>
      <translation>Время взято из поля {time}, а трек — из поля {track}.</translation>
    </message>
    <message>
      <source>The time comes from {time}. All the fixes are taken for one track.</source>
      <translation>Время взято из поля {time}. Все отметки считаются одним треком.</translation>
    </message>
    <message>
      <source>The shortest stop (MIN_DURATION) is {minutes} minutes, chosen from the rate of fixes.</source>
      <translation>Наименьшая длительность остановки (MIN_DURATION) подобрана по частоте отметок: {minutes} мин.</translation>
    </message>
    <message>
      <source>Wild fixes, which are left out of their stops: {count}.</source>
      <translation>Ошибочных отметок (не включены в свои остановки): {count}.</translation>
    </message>
    <message>
      <source>The fixes keep jumping to and fro, as if from several tracks. Set the track field (GROUP_FIELD).</source>
      <translation>Отметки постоянно скачут туда и обратно, как будто относятся к нескольким трекам. Задайте поле трека (GROUP_FIELD).</translation>
    </message>
    <message>
      <source>Raise the radius (RADIUS) or the longest gap (MAX_GAP), or lower the shortest stop (MIN_DURATION).</source>
      <translation>Увеличьте радиус (RADIUS) или наибольший перерыв (MAX_GAP) либо уменьшите наименьшую длительность остановки (MIN_DURATION).</translation>
    </message>
    <message>
      <source>There is no stop.</source>
      <translation>Остановок нет.</translation>
    </message>
    <message>
      <source>Tracks without a stop: {names}.</source>
      <translation>Треки без остановок: {names}.</translation>
    </message>
    <message>
      <source>Summarise clusters (centres and outlines)</source>
      <translation>Сводка по кластерам (центры и контуры)</translation>
    </message>
    <message>
      <source>cluster,summary,aggregate,centroid,mean,median,medoid,convex,concave,hull,voronoi,area,density</source>
      <translation>cluster,summary,aggregate,centroid,mean,median,medoid,convex,concave,hull,voronoi,area,density,кластер,сводка,агрегировать,центроид,среднее,медиана,медоид,выпуклая,вогнутая,оболочка,вороной,площадь,плотность</translation>
    </message>
    <message>
      <source>Turns clustered points into one marker and one outline for each cluster. The clusters may come from any tool, or be any field that puts points into groups.
Each row has the cluster's count of points; its radius, from the centre to the farthest point; its standard distance, the typical distance from the centre; and the area and density of its outline. They are metres, square metres and points per square kilometre, whatever the CRS.
A cluster on one spot or one line gets a slightly widened outline, so that it can be seen, and no density.</source>
      <translation>Превращает точки каждого кластера в один маркер и один контур. Кластеры могут быть получены любым алгоритмом или заданы любым полем, которое делит точки на группы.
В каждой строке указаны число точек кластера, его радиус (от центра до самой дальней точки), стандартное расстояние (типичное удаление от центра), а также площадь контура и плотность в нём. При любой системе координат это метры, квадратные метры и точки на квадратный километр.
Если кластер лежит в одной точке или на одной линии, его контур слегка расширяется, чтобы его было видно, а плотность не вычисляется.</translation>
    </message>
    <message>
      <source>Numbers or text. NULL, an empty cell and -1 are noise, which is left out. 0 is a cluster.</source>
      <translation>Числа или текст. NULL, пустая ячейка и -1 означают шум, он пропускается. 0 считается кластером.</translation>
    </message>
    <message>
      <source>mean: the centre of gravity. median: the place with the least total distance, which resists outliers. medoid: the best such place among the points. box, circle: the middle of the smallest one around them.</source>
      <translation>mean: центр тяжести. median: место с наименьшей суммой расстояний, устойчивое к выбросам. medoid: лучшее такое место среди самих точек. box, circle: середина наименьшего описанного прямоугольника или круга.</translation>
    </message>
    <message>
      <source>Gives each cluster's start, end and duration. Rows without a time are left out.</source>
      <translation>Даёт начало, конец и длительность каждого кластера. Строки без времени пропускаются.</translation>
    </message>
    <message>
      <source>Kind of centre</source>
      <translation>Вид центра</translation>
    </message>
    <message>
      <source>The unit of durations.</source>
      <translation>В чём измеряется длительность.</translation>
    </message>
    <message>
      <source>There is nothing to write. Set CENTERS, OUTLINES or both.</source>
      <translation>Нечего записывать. Задайте CENTERS, OUTLINES или оба параметра.</translation>
    </message>
    <message>
      <source>No point has a cluster in the field {name}, so the outputs are empty.</source>
      <translation>В поле {name} ни у одной точки не указан кластер, поэтому результаты пусты.</translation>
    </message>
    <message>
      <source>Thin markers for every scale</source>
      <translation>Проредить маркеры для всех масштабов</translation>
    </message>
    <message>
      <source>thin,declutter,overlap,generalize,generalise,zoom,scale,markers,labels,cluster</source>
      <translation>thin,declutter,overlap,generalize,generalise,zoom,scale,markers,labels,cluster,проредить,прореживание,разгрузить карту,наложение,генерализация,приближение,масштаб,маркеры,подписи,кластер</translation>
    </message>
    <message>
      <source>Shows the most important points without overlap, at every map scale. Zoom in, and more appear.
Each point gets MAX_SCALE: with 50000, it shows at 1:50,000 and closer. The markers are real points, and are never moved. Each hidden point is within twice the spacing of one that shows. Of several points on one spot, only the most important ever shows, and the others get 0.
The result has every row, and a style that follows the scale of the map or the print layout.</source>
      <translation>Показывает самые важные точки без наложений в любом масштабе карты. При приближении появляются новые.
Каждая точка получает MAX_SCALE: при значении 50000 она видна в масштабе 1:50 000 и крупнее. Маркеры — это настоящие точки, они никогда не сдвигаются. Каждая скрытая точка лежит не дальше двойного интервала от одной из видимых. Из нескольких совпадающих точек показывается только самая важная, а остальные получают 0.
В результате есть все строки и стиль, который следует за масштабом карты или макета.</translation>
    </message>
    <message>
      <source>The least distance between two markers on the screen or the paper.</source>
      <translation>Наименьшее расстояние между двумя маркерами на экране или бумаге.</translation>
    </message>
    <message>
      <source>A number, such as a population. Higher values get the room first, and NULL gets it last.</source>
      <translation>Число, например население. Точки с большими значениями получают место первыми, а с NULL — последними.</translation>
    </message>
    <message>
      <source>Each marker shows how many points it stands for. The numbers go into the field COUNTS.</source>
      <translation>На каждом маркере показано, сколько точек он представляет. Эти числа записываются в поле COUNTS.</translation>
    </message>
    <message>
      <source>Write the number of points on each marker</source>
      <translation>Подписывать число точек на каждом маркере</translation>
    </message>
    <message>
      <source>Spacing on the map (mm)</source>
      <translation>Интервал на карте (мм)</translation>
    </message>
    <message>
      <source>Priority field</source>
      <translation>Поле приоритета</translation>
    </message>
    <message>
      <source>Lower values come first</source>
      <translation>Меньшие значения важнее</translation>
    </message>
    <message>
      <source>For a rank, where 1 is the most important.</source>
      <translation>Для рангов, где 1 означает самое важное.</translation>
    </message>
    <message>
      <source>Number of points that never show</source>
      <translation>Число точек, которые не видны ни в одном масштабе</translation>
    </message>
    <message>
      <source>Every input row, with the scale from which it shows.</source>
      <translation>Все исходные строки с масштабом, начиная с которого они видны.</translation>
    </message>
    <message>
      <source>Markers</source>
      <translation>Маркеры</translation>
    </message>
    <message>
      <source>Markers at each scale: {counts}.</source>
      <translation>Число маркеров по масштабам: {counts}.</translation>
    </message>
    <message>
      <source>Points that never show, as another lies on them: {count}.</source>
      <translation>Точек, которые никогда не видны, так как закрыты другой точкой: {count}.</translation>
    </message>
    <message>
      <source>The coordinates are taken for metres. If they are not, the spacing on the map will be wrong.</source>
      <translation>Координаты считаются метрами. Если это не так, интервал на карте будет неверным.</translation>
    </message>
    <message>
      <source>{label} (metres)</source>
      <translation>{label} (в метрах)</translation>
    </message>
    <message>
      <source>seconds</source>
      <translation>секунды</translation>
    </message>
    <message>
      <source>minutes</source>
      <translation>минуты</translation>
    </message>
    <message>
      <source>hours</source>
      <translation>часы</translation>
    </message>
    <message>
      <source>days</source>
      <translation>дни</translation>
    </message>
    <message>
      <source>weeks</source>
      <translation>недели</translation>
    </message>
    <message>
      <source>Set either {first} or {second}, and leave the other empty.</source>
      <translation>Задайте либо {first}, либо {second}, а другой параметр оставьте пустым.</translation>
    </message>
    <message>
      <source>choose a layer or a file</source>
      <translation>выберите слой или файл</translation>
    </message>
    <message>
      <source>it needs a value</source>
      <translation>нужно задать значение</translation>
    </message>
    <message>
      <source>'{value}' is not one of {words}</source>
      <translation>«{value}» нет среди допустимых значений: {words}</translation>
    </message>
    <message>
      <source>'{value}' is not a known CRS</source>
      <translation>система координат «{value}» неизвестна</translation>
    </message>
    <message>
      <source>'{value}' is not a number, such as 250 or 0.5</source>
      <translation>«{value}» не является числом вида 250 или 0.5</translation>
    </message>
    <message>
      <source>{value} is not a whole number</source>
      <translation>{value} не является целым числом</translation>
    </message>
    <message>
      <source>it must be at least {least:.10g}, not {value}</source>
      <translation>значение должно быть не меньше {least:.10g}, а задано {value}</translation>
    </message>
    <message>
      <source>it must be at most {most:.10g}, not {value}</source>
      <translation>значение должно быть не больше {most:.10g}, а задано {value}</translation>
    </message>
    <message>
      <source>The loads cannot be met, as the network has no way from some centres to {count} of the points that they would have to take. Loosen the limits, or leave out the centres on pieces that are cut off.</source>
      <translation>Соблюсти нагрузки нельзя: по сети нет пути от некоторых центров к точкам, которые они должны были бы взять (таких точек: {count}). Ослабьте ограничения или исключите центры на отрезанных частях сети.</translation>
    </message>
    <message>
      <source>Give a number of clusters, a minimum or maximum load above 0, or centres.</source>
      <translation>Задайте число кластеров, минимальную или максимальную нагрузку больше 0 либо центры.</translation>
    </message>
    <message>
      <source>The maximum load (MAX_LOAD) must be a number above 0.</source>
      <translation>Максимальная нагрузка (MAX_LOAD) должна быть числом больше 0.</translation>
    </message>
    <message>
      <source>The minimum load (MIN_LOAD), {low}, is above the maximum (MAX_LOAD), {high}.</source>
      <translation>Минимальная нагрузка (MIN_LOAD), {low}, больше максимальной (MAX_LOAD), {high}.</translation>
    </message>
    <message>
      <source>A capacity (CAPACITY_FIELD) must be 0 or more, not {capacity}.</source>
      <translation>Вместимость (CAPACITY_FIELD) должна быть не меньше 0, а указано {capacity}.</translation>
    </message>
    <message>
      <source>Raise the maximum load (MAX_LOAD) or the number of clusters (CLUSTERS).</source>
      <translation>Увеличьте максимальную нагрузку (MAX_LOAD) или число кластеров (CLUSTERS).</translation>
    </message>
    <message>
      <source>{count} points each weigh over half the maximum load, so each needs a cluster of its own.</source>
      <translation>Точек с весом больше половины максимальной нагрузки: {count}, и каждой из них нужен свой кластер.</translation>
    </message>
    <message>
      <source>A point is never split, so the heavy points leave enough for only {most} of the {clusters} clusters. Lower the minimum load (MIN_LOAD) or the number of clusters (CLUSTERS).</source>
      <translation>Точка не делится на части, поэтому из-за точек с большим весом можно наполнить не все кластеры, а только {most} из {clusters}. Уменьшите минимальную нагрузку (MIN_LOAD) или число кластеров (CLUSTERS).</translation>
    </message>
    <message>
      <source>A maximum load of {high} calls for at least {fewest} clusters, but a minimum of {low} allows at most {most}. Lower the minimum load (MIN_LOAD) or raise the maximum (MAX_LOAD).</source>
      <translation>При максимальной нагрузке {high} кластеров должно быть не меньше {fewest}, а при минимальной нагрузке {low} их может быть не больше {most}. Уменьшите минимальную нагрузку (MIN_LOAD) или увеличьте максимальную (MAX_LOAD).</translation>
    </message>
    <message>
      <source>Lower the minimum load (MIN_LOAD), or raise that capacity.</source>
      <translation>Уменьшите минимальную нагрузку (MIN_LOAD) или увеличьте эту вместимость.</translation>
    </message>
    <message>
      <source>A centre has a capacity of {capacity}, which is below the minimum of {low}.</source>
      <translation>Вместимость одного из центров равна {capacity}, а это меньше минимальной нагрузки ({low}).</translation>
    </message>
    <message>
      <source>Add centres, or raise their capacities (CAPACITY_FIELD or MAX_LOAD).</source>
      <translation>Добавьте центры или увеличьте их вместимость (CAPACITY_FIELD или MAX_LOAD).</translation>
    </message>
    <message>
      <source>No load can lie between the minimum of {low} and the capacity of {capacity}.</source>
      <translation>Между минимумом ({low}) и вместимостью ({capacity}) нет ни одного возможного значения нагрузки.</translation>
    </message>
    <message>
      <source>The limits would allow that if points could be split, but no way was found to share out whole points, which weigh up to {heaviest}. There may be one. Widen the limits a little, or try another seed (SEED).</source>
      <translation>Ограничения это допускали бы, если бы точки можно было делить, но распределить целые точки с весом до {heaviest} не удалось. Возможно, решение существует. Немного ослабьте ограничения или попробуйте другое начальное значение генератора (SEED).</translation>
    </message>
    <message>
      <source>One point alone counts for {heaviest}, but no cluster may hold more than {high}, and a point is never split. Raise the maximum load (MAX_LOAD), or the capacities of given centres.</source>
      <translation>Вес одной из точек равен {heaviest}, но кластер вмещает не больше {high}, а точка не делится на части. Увеличьте максимальную нагрузку (MAX_LOAD) или вместимость заданных центров.</translation>
    </message>
    <message>
      <source>The clusters, {clusters} in all, can hold only {room}, which is {lack} too little.</source>
      <translation>Кластеры (всего их {clusters}) вмещают только {room}; не хватает ещё {lack}.</translation>
    </message>
    <message>
      <source>With at least {low} each, the clusters, {clusters} in all, would need {need}. Lower the minimum load (MIN_LOAD) to {share} or less.</source>
      <translation>При нагрузке не меньше {low} на все кластеры (всего их {clusters}) потребовалось бы {need}. Уменьшите минимальную нагрузку (MIN_LOAD) до {share} или ниже.</translation>
    </message>
    <message>
      <source>Points to share out: {total}.</source>
      <translation>Нужно распределить точек: {total}.</translation>
    </message>
    <message>
      <source>The weights add up to {total}.</source>
      <translation>Сумма весов равна {total}.</translation>
    </message>
    <message>
      <source>Every load is a multiple of {unit}.</source>
      <translation>Любая нагрузка кратна {unit}.</translation>
    </message>
    <message>
      <source>With {count} centres, at most {most}% of the load can be moved away from its nearest centre, and these limits would move about {share}%. Loosen the limits, or work on one part of the area at a time.</source>
      <translation>При таком числе центров ({count}) передать от ближайшего центра другим можно не более {most}% нагрузки, а эти ограничения потребовали бы передать около {share}%. Ослабьте ограничения или обрабатывайте территорию по частям.</translation>
    </message>
    <message>
      <source>With {places} places on this network, loads can be balanced among at most {most} centres, not {count}. Work on one part of the area at a time, or without the network.</source>
      <translation>При таком числе мест в этой сети ({places}) нагрузку можно сбалансировать, только если центров не больше {most}, а здесь их {count}. Обрабатывайте территорию по частям или без сети.</translation>
    </message>
    <message>
      <source>With {dimensions} dimensions, location and attributes together, this method is limited to {limit} distinct places, and there are {count}. Use fewer attributes, or k-means, which scales to millions.</source>
      <translation>При таком числе измерений ({dimensions}, считая местоположение и атрибуты) число несовпадающих точек для этого метода ограничено: не более {limit}, а здесь их {count}. Возьмите меньше атрибутов или метод k-средних: он справляется с миллионами точек.</translation>
    </message>
    <message>
      <source>The weights must be numbers from 0 to {largest}.</source>
      <translation>Веса должны быть числами от 0 до {largest}.</translation>
    </message>
    <message>
      <source>Fuzzy c-means is limited to {limit} clusters, as it compares every point with every centre. For more, use k-means.</source>
      <translation>В нечётком методе c-средних кластеров может быть не больше {limit}, так как он сравнивает каждую точку с каждым центром. Если нужно больше, используйте метод k-средних.</translation>
    </message>
    <message>
      <source>k-medoids is limited to {limit} centres. Lower CLUSTERS, or use k-means, which scales further.</source>
      <translation>В методе k-медоидов центров может быть не больше {limit}. Уменьшите CLUSTERS или используйте метод k-средних: он справляется с большим их числом.</translation>
    </message>
    <message>
      <source>There is no candidate (CANDIDATES) that can be a centre.</source>
      <translation>Среди возможных мест (CANDIDATES) нет ни одного, которое может стать центром.</translation>
    </message>
    <message>
      <source>No districts were found that are all within {tolerance}% of an equal share, {share}. In the best that were found, one is {deviation}% off. Raise TOLERANCE above that, lower CLUSTERS, or use smaller areas.</source>
      <translation>Не удалось найти деление, при котором все округа отклоняются от равной доли ({share}) не больше чем на {tolerance}%. В лучшем из найденных один округ отклоняется на {deviation}%. Задайте TOLERANCE выше этого значения, уменьшите CLUSTERS или возьмите более мелкие территории.</translation>
    </message>
    <message>
      <source>All the weights are 0, so there is nothing to share. Choose another WEIGHT_FIELD.</source>
      <translation>Все веса равны 0, поэтому делить нечего. Выберите другое поле в WEIGHT_FIELD.</translation>
    </message>
    <message>
      <source>An equal share is {total} / {clusters} = {share}, but one polygon or spot alone has {load}, which is {deviation}% more. Lower CLUSTERS to {fitting} or less, raise TOLERANCE, or use smaller areas.</source>
      <translation>Равная доля составляет {total} / {clusters} = {share}, но только на один полигон или одно место приходится {load}, то есть на {deviation}% больше. Уменьшите CLUSTERS до {fitting} или ниже, увеличьте TOLERANCE или возьмите более мелкие территории.</translation>
    </message>
    <message>
      <source>An equal share is {total} / {clusters} = {share}. Loads are whole numbers, so some district is at least {deviation}% off. Raise TOLERANCE to that or more.</source>
      <translation>Равная доля составляет {total} / {clusters} = {share}. Нагрузки — целые числа, поэтому какой-то округ отклонится не меньше чем на {deviation}%. Увеличьте TOLERANCE хотя бы до этого значения.</translation>
    </message>
    <message>
      <source>No {clusters} regions were found that are each in one piece and have a load of {least}. Lower CLUSTERS to {found}, or lower MIN_LOAD.</source>
      <translation>Не удалось найти столько районов ({clusters}), чтобы каждый был без разрывов и имел нагрузку не меньше {least}. Уменьшите CLUSTERS до {found} или уменьшите MIN_LOAD.</translation>
    </message>
    <message>
      <source>The regions need a load of {clusters} × {least} = {needed}, but all the rows together have only {total}. Lower MIN_LOAD or CLUSTERS.</source>
      <translation>Районам нужна нагрузка {clusters} × {least} = {needed}, а все строки вместе дают только {total}. Уменьшите MIN_LOAD или CLUSTERS.</translation>
    </message>
    <message>
      <source>{clusters} zones were asked for, but there are only {areas} polygons or distinct points. Lower CLUSTERS.</source>
      <translation>Запрошено зон: {clusters}, но полигонов или несовпадающих точек только {areas}. Уменьшите CLUSTERS.</translation>
    </message>
    <message>
      <source>With this many attributes and {count} places, density can be measured over at most {most} points. Lower MIN_SIZE, or in HDBSCAN set MIN_SAMPLES to about 20.</source>
      <translation>При таком числе атрибутов и несовпадающих точек ({count}) число точек для оценки плотности не может превышать {most}. Уменьшите MIN_SIZE, а в HDBSCAN можно задать MIN_SAMPLES около 20.</translation>
    </message>
    <message>
      <source>FLAME is limited to {limit} neighbours, as its time grows fast with them. For larger clusters, use adaptive density or HDBSCAN.</source>
      <translation>В методе FLAME соседей может быть не больше {limit}, так как с их числом быстро растёт время работы. Для более крупных кластеров используйте алгоритм «Адаптивная плотность» или HDBSCAN.</translation>
    </message>
    <message>
      <source>Along a network, the number of places times the number of points that each one must find is limited to {limit}. There are {count} places, so lower MIN_SIZE or MIN_SAMPLES to {most} or less.</source>
      <translation>При расчёте по сети произведение числа мест на число точек, которые нужно найти для каждого, не может превышать {limit}. Мест здесь {count}, поэтому уменьшите MIN_SIZE или MIN_SAMPLES до {most} или ниже.</translation>
    </message>
    <message>
      <source>A scan needs at least two cases, and there are {count}.</source>
      <translation>Для сканирования нужно хотя бы два случая, а здесь их {count}.</translation>
    </message>
    <message>
      <source>Cases and controls must be whole numbers, not rates or shares, but one is {value}. Choose a field of counts, or round it.</source>
      <translation>Число случаев и численность контрольной группы должны быть целыми числами, а не коэффициентами или долями, но встретилось значение {value}. Выберите поле с количествами или округлите значения.</translation>
    </message>
    <message>
      <source>A scan is limited to {limit} cases, and as many controls.</source>
      <translation>При сканировании случаев может быть не больше {limit}; тот же предел действует для контрольной группы.</translation>
    </message>
    <message>
      <source>Cases, controls and population cannot be negative, but one is {value}. If that stands for a missing value, make it NULL.</source>
      <translation>Число случаев, численность контрольной группы и населения не могут быть отрицательными, но встретилось значение {value}. Если оно означает отсутствие данных, замените его на NULL.</translation>
    </message>
    <message>
      <source>There are no controls to compare the cases with. Check CONTROLS_FIELD.</source>
      <translation>Контрольная группа пуста, и случаи не с чем сравнить. Проверьте CONTROLS_FIELD.</translation>
    </message>
    <message>
      <source>There are more cases than people in {count} of the rows. Check that CASES_FIELD and POPULATION_FIELD are not swapped, and that the population is not in thousands.</source>
      <translation>Строк, в которых случаев больше, чем людей: {count}. Проверьте, не перепутаны ли CASES_FIELD и POPULATION_FIELD и не указано ли население в тысячах.</translation>
    </message>
    <message>
      <source>TIME_WINDOW and TIME_STEP must be above 0, or empty.</source>
      <translation>TIME_WINDOW и TIME_STEP должны быть больше 0 или не заданы.</translation>
    </message>
    <message>
      <source>A scan in time is limited to {limit} cases.</source>
      <translation>При сканировании по времени случаев может быть не больше {limit}.</translation>
    </message>
    <message>
      <source>All the cases fall in one step of time. Choose a smaller TIME_UNIT, or check DATETIME_FIELD.</source>
      <translation>Все случаи попадают в один шаг времени. Выберите меньшую единицу в TIME_UNIT или проверьте DATETIME_FIELD.</translation>
    </message>
    <message>
      <source>The dates span {count} steps of time, which is too many. Choose a larger TIME_STEP, or remove dates that lie far from the rest.</source>
      <translation>Даты охватывают слишком много шагов времени: {count}. Увеличьте TIME_STEP или удалите даты, далёкие от остальных.</translation>
    </message>
    <message>
      <source>The values must be numbers within {largest} of zero.</source>
      <translation>Значения должны быть числами, не превышающими по модулю {largest}.</translation>
    </message>
    <message>
      <source>SIGNIFICANCE must be above 0 and at most 1. The usual value is 0.05.</source>
      <translation>Значение SIGNIFICANCE должно быть больше 0 и не больше 1. Обычно берут 0.05.</translation>
    </message>
    <message>
      <source>To count points in hexagons, they must lie in at least {least} different places, and there are {count}. If the rows hold counts or measurements, choose a VALUE_FIELD.</source>
      <translation>Для подсчёта в шестиугольниках несовпадающих точек должно быть не меньше {least}, а здесь их {count}. Если в строках хранятся количества или измерения, выберите поле в VALUE_FIELD.</translation>
    </message>
    <message>
      <source>The points, or the BOUNDARY, cover no area. Give a BOUNDARY around the points.</source>
      <translation>Точки или BOUNDARY не охватывают никакой площади. Задайте в BOUNDARY границу вокруг точек.</translation>
    </message>
    <message>
      <source>No point lies inside the BOUNDARY. Check the CRS of both layers.</source>
      <translation>Внутри BOUNDARY нет ни одной точки. Проверьте системы координат обоих слоёв.</translation>
    </message>
    <message>
      <source>Some points lie far from all the others. Remove them, or choose a larger CELL_SIZE.</source>
      <translation>Некоторые точки лежат далеко от всех остальных. Удалите их или увеличьте CELL_SIZE.</translation>
    </message>
    <message>
      <source>This would make over {limit} hexagons. Choose a CELL_SIZE of at least {size}, or leave it empty.</source>
      <translation>Шестиугольников получилось бы больше {limit}. Задайте CELL_SIZE не меньше {size} или оставьте его пустым.</translation>
    </message>
    <message>
      <source>This test needs at least {least} rows with a location and a value, and there are {count}.</source>
      <translation>Для этой проверки строк с местоположением и значением должно быть не меньше {least}, а здесь их {count}.</translation>
    </message>
    <message>
      <source>Every value is {value}, so none is high or low. Choose a VALUE_FIELD that varies.</source>
      <translation>Все значения равны {value}, поэтому среди них нет ни высоких, ни низких. Выберите в VALUE_FIELD поле с разными значениями.</translation>
    </message>
    <message>
      <source>Every row is a neighbour of every other, so there is nothing to compare. Use more places, a smaller EPS or fewer NEIGHBORS.</source>
      <translation>Каждая строка соседствует со всеми остальными, поэтому сравнивать нечего. Возьмите больше мест либо уменьшите EPS или NEIGHBORS.</translation>
    </message>
    <message>
      <source>Over {limit} pairs of places lie within this distance of each other. Choose a smaller EPS.</source>
      <translation>Пар мест, лежащих в пределах этого расстояния друг от друга, больше {limit}. Уменьшите EPS.</translation>
    </message>
    <message>
      <source>With {count} places, NEIGHBORS can be at most {limit}.</source>
      <translation>При таком числе мест ({count}) значение NEIGHBORS не может превышать {limit}.</translation>
    </message>
    <message>
      <source>A scan needs at least {least} different places, and there are {count}.</source>
      <translation>Для сканирования разных мест должно быть не меньше {least}, а здесь их {count}.</translation>
    </message>
    <message>
      <source>MAX_SHARE must be above 0 and below 100 percent.</source>
      <translation>Значение MAX_SHARE должно быть больше 0 и меньше 100 процентов.</translation>
    </message>
    <message>
      <source>With so few replications nothing can be significant. Set REPLICATIONS to at least {least}.</source>
      <translation>При таком малом числе повторений ничто не может оказаться значимым. Задайте REPLICATIONS не меньше {least}.</translation>
    </message>
    <message>
      <source>A scan of {count} places with circles this large would take too long. Set MAX_RADIUS to the radius of the largest cluster that would matter, or make it smaller.</source>
      <translation>При таком числе мест ({count}) сканирование столь большими кругами заняло бы слишком много времени. Задайте в MAX_RADIUS радиус самого большого кластера, который вас интересует, или уменьшите это значение.</translation>
    </message>
    <message>
      <source>Too many polygons lie on top of each other: {count} share one corner. Dissolve the duplicates first.</source>
      <translation>Слишком много полигонов наложено друг на друга. Полигонов с одной общей вершиной: {count}. Сначала объедините дубликаты.</translation>
    </message>
    <message>
      <source>The network (NETWORK) has no line with a length. Choose a layer of streets or paths.</source>
      <translation>В сети (NETWORK) нет ни одной линии ненулевой длины. Выберите слой улиц или троп.</translation>
    </message>
    <message>
      <source>The significance level must be above 0 and below 1, such as 0.05.</source>
      <translation>Уровень значимости должен быть больше 0 и меньше 1, например 0.05.</translation>
    </message>
    <message>
      <source>A split time needs the times of the events. Choose a time field too.</source>
      <translation>Чтобы сравнить периоды до и после даты, нужно время событий. Выберите также поле времени.</translation>
    </message>
    <message>
      <source>A trend needs events at two or more times. Choose another time field, or none.</source>
      <translation>Для оценки тенденции нужны события хотя бы в два разных момента. Выберите другое поле времени или не задавайте его.</translation>
    </message>
    <message>
      <source>All events lie on one side of the split time. Choose a time between the first and the last.</source>
      <translation>Все события лежат по одну сторону от даты, разделяющей периоды. Выберите момент между первым и последним событием.</translation>
    </message>
    <message>
      <source>The average and weighted linkages take quadratic time, so they are limited to {limit} distinct places, and there are {count}. Use ward or centroid linkage (LINKAGE), which scale to millions.</source>
      <translation>Время работы методов связи average и weighted растёт квадратично, поэтому число несовпадающих точек для них ограничено: не более {limit}, а здесь их {count}. Выберите метод связи (LINKAGE) ward или centroid: они справляются с миллионами точек.</translation>
    </message>
    <message>
      <source>Cancelled. Nothing was written.</source>
      <translation>Отменено. Ничего не записано.</translation>
    </message>
    <message>
      <source>The point ({x:.10g}, {y:.10g}) is not on the Earth in {crs}. Longitude and latitude may be swapped, or the layer may have the wrong CRS, such as metres labelled as degrees. Correct the points or the CRS.</source>
      <translation>Точка ({x:.10g}, {y:.10g}) оказывается за пределами Земли (система координат: {crs}). Возможно, перепутаны долгота и широта или у слоя неверная система координат, например метры выданы за градусы. Исправьте точки или систему координат.</translation>
    </message>
    <message>
      <source>Heights count too: distances are straight lines in three dimensions.</source>
      <translation>Учитываются и высоты: расстояния измеряются по прямой в трёх измерениях.</translation>
    </message>
    <message>
      <source>The standardised attributes count for {share:g}%, and location for the rest. Distances have no unit.</source>
      <translation>Доля стандартизированных атрибутов: {share:g}%, остальное приходится на местоположение. Расстояния безразмерные.</translation>
    </message>
    <message>
      <source>m</source>
      <translation>м</translation>
    </message>
    <message>
      <source>layer units</source>
      <translation>ед. слоя</translation>
    </message>
    <message>
      <source>A coordinate is too large to be a place: {value:g}.</source>
      <translation>Координата слишком велика для реального места: {value:g}.</translation>
    </message>
    <message>
      <source>Distances are in the layer's own units.</source>
      <translation>Расстояния измеряются в единицах слоя.</translation>
    </message>
    <message>
      <source>the layer's CRS</source>
      <translation>СК слоя</translation>
    </message>
    <message>
      <source>Distances are metres on the plane of {crs}.</source>
      <translation>Расстояния измеряются в метрах на плоскости {crs}.</translation>
    </message>
    <message>
      <source>{crs} is neither geographic nor projected. Reproject the layer, or set DISTANCE to layer.</source>
      <translation>{crs} не является ни географической, ни спроецированной системой координат. Перепроецируйте слой или задайте для DISTANCE значение layer.</translation>
    </message>
    <message>
      <source>Distances are metres on a local projection, within 0.01% of the geodesic.</source>
      <translation>Расстояния измеряются в метрах в локальной проекции и отличаются от геодезических не более чем на 0.01%.</translation>
    </message>
    <message>
      <source>Distances are geodesic metres on the ellipsoid of {crs}.</source>
      <translation>Расстояния измеряются в метрах по геодезической линии на эллипсоиде {crs}.</translation>
    </message>
    <message>
      <source>The input has no CRS, so its coordinates cannot be turned into metres. Assign it a CRS (TABLE_CRS; EPSG:4326 for longitude and latitude), or set DISTANCE to layer to use the coordinates as they are.</source>
      <translation>У исходных данных нет системы координат, поэтому координаты нельзя перевести в метры. Назначьте её (TABLE_CRS; для долготы и широты это EPSG:4326) или задайте для DISTANCE значение layer, чтобы использовать координаты как есть.</translation>
    </message>
    <message>
      <source>The input has no CRS, so distances are in the layer's own units.</source>
      <translation>У исходных данных нет системы координат, поэтому расстояния измеряются в единицах слоя.</translation>
    </message>
    <message>
      <source>The point ({x:.10g}, {y:.10g}) in {source} has no place in {target}. Check both CRSs.</source>
      <translation>Точку ({x:.10g}, {y:.10g}) нельзя перевести из {source} в {target}. Проверьте обе системы координат.</translation>
    </message>
    <message>
      <source>A shape of {layer} has no place in the input's CRS. Check both CRSs.</source>
      <translation>Один из объектов слоя {layer} нельзя перевести в систему координат исходных данных. Проверьте обе системы координат.</translation>
    </message>
    <message>
      <source>The input has no column '{name}'. Its columns are: {names}.</source>
      <translation>В исходных данных нет столбца «{name}». Имеющиеся столбцы: {names}.</translation>
    </message>
    <message>
      <source>Coordinates come from the columns {x} and {y}.</source>
      <translation>Координаты взяты из столбцов {x} и {y}.</translation>
    </message>
    <message>
      <source>{file} cannot be read as a table.</source>
      <translation>Не удалось прочитать {file} как таблицу.</translation>
    </message>
    <message>
      <source>{name}: there is no vector layer or readable file at '{value}'.</source>
      <translation>{name}: по адресу «{value}» нет ни векторного слоя, ни доступного для чтения файла.</translation>
    </message>
    <message>
      <source>The first row must hold the column names, with no title above it, and a text file must be saved as UTF-8.</source>
      <translation>В первой строке должны быть названия столбцов, без заголовка над ними, а текстовый файл должен быть сохранён в UTF-8.</translation>
    </message>
    <message>
      <source>{file} holds several layers: {names}. Choose one, as in {file}|layername={first}</source>
      <translation>В файле {file} несколько слоёв: {names}. Выберите один, например так: {file}|layername={first}</translation>
    </message>
    <message>
      <source>Row {row} has '{value}' in column {column}, which is not a plain number. Write numbers like -41.25, without symbols or thousands separators, or leave the cell empty. If the row holds units, totals or notes, delete it.</source>
      <translation>В строке {row} в столбце {column} стоит «{value}», а это не обычное число. Записывайте числа в виде -41.25, без лишних знаков и разделителей тысяч, или оставьте ячейку пустой. Если в строке указаны единицы измерения, итоги или примечания, удалите её.</translation>
    </message>
    <message>
      <source>In column {column}, '{value}' may have a decimal mark or a thousands separator. Save the table with a decimal point and no thousands separators.</source>
      <translation>В столбце {column} знак в значении «{value}» может быть как десятичным разделителем, так и разделителем тысяч. Сохраните таблицу с десятичной точкой и без разделителей тысяч.</translation>
    </message>
    <message>
      <source>The input has no column '{name}'.</source>
      <translation>В исходных данных нет столбца «{name}».</translation>
    </message>
    <message>
      <source>The input has no geometry, and no single pair of longitude and latitude columns. Choose the coordinate columns with X_FIELD and Y_FIELD, and their CRS with TABLE_CRS.</source>
      <translation>В исходных данных нет ни геометрии, ни однозначной пары столбцов с долготой и широтой. Укажите столбцы координат в X_FIELD и Y_FIELD, а их систему координат в TABLE_CRS.</translation>
    </message>
    <message>
      <source>Its columns are: {names}.</source>
      <translation>Имеющиеся столбцы: {names}.</translation>
    </message>
    <message>
      <source>Rows at exactly 0, 0, a placeholder, count as rows without a location: {count}.</source>
      <translation>Строк с координатами ровно 0, 0 (это заглушка, они считаются строками без местоположения): {count}.</translation>
    </message>
    <message>
      <source>Rows at 181, 91, which in AIS means no position, count as rows without a location: {count}.</source>
      <translation>Строк с координатами 181, 91 (в AIS это значит «нет данных», они считаются строками без местоположения): {count}.</translation>
    </message>
    <message>
      <source>The last row holds the totals of the others, and counts as a row without a location.</source>
      <translation>Последняя строка содержит итоги по остальным и считается строкой без местоположения.</translation>
    </message>
    <message>
      <source>Row {row} is at ({x:.10g}, {y:.10g}), which is not on the Earth. Rows with a latitude beyond 90: {count}. Longitude and latitude may be swapped, or the layer may have the wrong CRS, such as metres labelled as degrees. Correct the CRS, or correct or empty those coordinates.</source>
      <translation>Координаты строки {row} ({x:.10g}, {y:.10g}) оказываются за пределами Земли. Строк с широтой больше 90 по модулю: {count}. Возможно, перепутаны долгота и широта или у слоя неверная система координат, например метры выданы за градусы. Исправьте систему координат либо исправьте или очистите эти координаты.</translation>
    </message>
    <message>
      <source>The input changed while it was being clustered. Run the tool again.</source>
      <translation>Исходные данные изменились во время кластеризации. Запустите алгоритм ещё раз.</translation>
    </message>
    <message>
      <source>{input} cannot be read: {problem}</source>
      <translation>Не удалось прочитать {input}: {problem}</translation>
    </message>
    <message>
      <source>{input} may be damaged, or only partly copied. Reading stopped at row {row}, with this error: {problem}</source>
      <translation>Возможно, источник {input} повреждён или скопирован не полностью. Чтение остановилось на строке {row} с ошибкой: {problem}</translation>
    </message>
    <message>
      <source>Row {row} has '{value}' in column WKT, which is no shape. Correct or empty that cell.</source>
      <translation>В строке {row} в столбце WKT стоит «{value}», а это не геометрия. Исправьте или очистите эту ячейку.</translation>
    </message>
    <message>
      <source>The text '{value}' in row {row} is not in the expected encoding. Save the file as UTF-8, or add it with Layer &gt; Add Layer &gt; Add Delimited Text Layer and choose its encoding there.</source>
      <translation>Текст «{value}» в строке {row} записан не в той кодировке, которая ожидалась. Сохраните файл в UTF-8 или добавьте его через меню «Слой &gt; Добавить слой» как текст с разделителями и выберите там кодировку.</translation>
    </message>
    <message>
      <source>row {row} {problem}</source>
      <translation>строка {row} {problem}</translation>
    </message>
    <message>
      <source>stops short, so the file may be only partly copied. Complete that row, or delete it.</source>
      <translation>обрывается, поэтому файл, возможно, скопирован не полностью. Допишите эту строку или удалите её.</translation>
    </message>
    <message>
      <source>has more cells than there are column names. Put text with a separator in it in quotes.</source>
      <translation>содержит больше ячеек, чем названий столбцов. Заключите в кавычки текст, в котором есть разделитель.</translation>
    </message>
    <message>
      <source>has a quotation mark (") that does not start or end a cell. Delete it, or add its pair.</source>
      <translation>содержит кавычку ("), которая не открывает и не закрывает ячейку. Удалите её или добавьте парную.</translation>
    </message>
    <message>
      <source>QGIS finds only {found} of its {rows} rows. Look for a stray quotation mark, and delete it.</source>
      <translation>QGIS находит не все строки, а только {found} из {rows}. Найдите лишнюю кавычку и удалите её.</translation>
    </message>
    <message>
      <source>Times have no zone, and are read as UTC.</source>
      <translation>Часовой пояс не указан, время читается как UTC.</translation>
    </message>
    <message>
      <source>some times have a time zone and some have none. Give all of them a zone, or none</source>
      <translation>у одних значений указан часовой пояс, а у других нет. Укажите его у всех или не указывайте нигде</translation>
    </message>
    <message>
      <source>Times are read with their time zones.</source>
      <translation>Время читается с учётом часовых поясов.</translation>
    </message>
    <message>
      <source>TIME_FORMAT is '{value}', which is not a format of a date. Give a pattern such as dd/MM/yyyy HH:mm, or one of the words seconds, milliseconds and days.</source>
      <translation>В TIME_FORMAT указано «{value}», а это не формат даты. Укажите шаблон, например dd/MM/yyyy HH:mm, или одно из слов seconds, milliseconds и days.</translation>
    </message>
    <message>
      <source>Times are read as seconds since 1970.</source>
      <translation>Время читается как секунды с 1970 года.</translation>
    </message>
    <message>
      <source>Times are read as milliseconds since 1970.</source>
      <translation>Время читается как миллисекунды с 1970 года.</translation>
    </message>
    <message>
      <source>Times are read as days, as a spreadsheet counts them.</source>
      <translation>Время читается как дни, как их считают электронные таблицы.</translation>
    </message>
    <message>
      <source>numbers such as {value:.15g} may be years, days, seconds or times of day. Set TIME_FORMAT to seconds, milliseconds, days, or a pattern such as yyyy. A time of day goes in TIME_FIELD, beside a field with the date</source>
      <translation>числа вроде {value:.15g} могут означать годы, дни, секунды или время суток. Задайте для TIME_FORMAT значение seconds, milliseconds, days или шаблон, например yyyy. Время суток указывается в TIME_FIELD, в дополнение к полю с датой</translation>
    </message>
    <message>
      <source>in dates such as '{value}', either day or month may come first. Set TIME_FORMAT to dd/MM/yyyy or MM/dd/yyyy</source>
      <translation>в датах вроде «{value}» первым может стоять как день, так и месяц. Задайте для TIME_FORMAT значение dd/MM/yyyy или MM/dd/yyyy</translation>
    </message>
    <message>
      <source>in row {row}, '{value}' is not a date. Write dates like 2024-03-31 14:05, or give their pattern in TIME_FORMAT. A time of day goes in TIME_FIELD, beside a field with the date</source>
      <translation>в строке {row} значение «{value}» не является датой. Записывайте даты в виде 2024-03-31 14:05 или укажите их шаблон в TIME_FORMAT. Время суток указывается в TIME_FIELD, в дополнение к полю с датой</translation>
    </message>
    <message>
      <source>in row {row}, '{value}' is not a time of day. Write it like 14:05, 2:05 PM or 1405</source>
      <translation>в строке {row} значение «{value}» не является временем суток. Записывайте его в виде 14:05, 2:05 PM или 1405</translation>
    </message>
    <message>
      <source>{name} cannot be read as times: {problem}.</source>
      <translation>Не удалось прочитать {name} как время: {problem}.</translation>
    </message>
    <message>
      <source>Noise ({size})</source>
      <translation>Шум ({size})</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>Сохранённые</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>Разрезанные</translation>
    </message>
    <message>
      <source>{count} clusters, in {colors} colours that repeat</source>
      <translation>Кластеров: {count}; повторяющихся цветов: {colors}</translation>
    </message>
    <message>
      <source>it is the input of this run, or the input reads it. Choose another destination.</source>
      <translation>это исходные данные этого запуска, или они читаются оттуда. Выберите другое место.</translation>
    </message>
    <message>
      <source>{name} and another output both go there. Give each its own.</source>
      <translation>туда записываются и {name}, и другой результат. Укажите для каждого своё место.</translation>
    </message>
    <message>
      <source>it is being edited in QGIS. Stop editing it first.</source>
      <translation>слой редактируется в QGIS. Сначала завершите редактирование.</translation>
    </message>
    <message>
      <source>only files, PostGIS and SpatiaLite can take an output.</source>
      <translation>результат можно записать только в файл, PostGIS или SpatiaLite.</translation>
    </message>
    <message>
      <source>only layername= may follow the name of the file.</source>
      <translation>после имени файла можно указать только layername=.</translation>
    </message>
    <message>
      <source>this format would not give back all that goes in. Choose one of {suffixes}.</source>
      <translation>этот формат сохранил бы не все данные. Выберите один из следующих: {suffixes}.</translation>
    </message>
    <message>
      <source>there is no layer there to which rows can be added.</source>
      <translation>там нет слоя, в который можно добавить строки.</translation>
    </message>
    <message>
      <source>it changed during the run. Run the tool again.</source>
      <translation>данные там изменились во время работы. Запустите алгоритм ещё раз.</translation>
    </message>
    <message>
      <source>its kind of geometry cannot hold that of the result.</source>
      <translation>тип геометрии этого слоя не подходит для геометрии результата.</translation>
    </message>
    <message>
      <source>rows cannot be added safely to this format. Choose a GeoPackage.</source>
      <translation>в этот формат нельзя безопасно добавлять строки. Выберите GeoPackage.</translation>
    </message>
    <message>
      <source>Cannot write to {destination}: {reason}</source>
      <translation>Не удалось записать в {destination}: {reason}</translation>
    </message>
    <message>
      <source>Only these were written: {names}.</source>
      <translation>Записано только следующее: {names}.</translation>
    </message>
    <message>
      <source>Nothing was changed.</source>
      <translation>Ничего не изменено.</translation>
    </message>
    <message>
      <source>there is no database at {path}.</source>
      <translation>по адресу {path} нет базы данных.</translation>
    </message>
    <message>
      <source>the table exists, and cannot be replaced safely in this database. Choose a new name.</source>
      <translation>таблица уже существует, и в этой базе данных её нельзя безопасно заменить. Выберите новое имя.</translation>
    </message>
    <message>
      <source>this QGIS cannot write the format. Choose a GeoPackage.</source>
      <translation>эта сборка QGIS не умеет записывать такой формат. Выберите GeoPackage.</translation>
    </message>
    <message>
      <source>{name} is there, and belongs to other data. Delete it, or choose another name.</source>
      <translation>там уже есть файл {name}, который относится к другим данным. Удалите его или выберите другое имя.</translation>
    </message>
    <message>
      <source>a sheet cannot hold so many rows. Choose a GeoPackage.</source>
      <translation>столько строк не помещается на лист. Выберите GeoPackage.</translation>
    </message>
    <message>
      <source>the file exists and cannot be read as {format}. Delete it, or choose another name.</source>
      <translation>файл уже существует и не читается как {format}. Удалите его или выберите другое имя.</translation>
    </message>
    <message>
      <source>the file holds other layers, which would be lost. Choose a new file, or a GeoPackage.</source>
      <translation>в файле есть другие слои, которые были бы потеряны. Выберите новый файл или GeoPackage.</translation>
    </message>
    <message>
      <source>a GeoPackage allows no layer named '{name}'. Choose another name, starting with a letter.</source>
      <translation>в GeoPackage нельзя назвать слой «{name}». Выберите другое имя, начинающееся с буквы.</translation>
    </message>
    <message>
      <source>the file exists and is not a GeoPackage. Delete it, or choose another name.</source>
      <translation>файл уже существует, и это не GeoPackage. Удалите его или выберите другое имя.</translation>
    </message>
    <message>
      <source>it holds something named '{name}' that is not a vector layer.</source>
      <translation>там уже есть объект «{name}», и это не векторный слой.</translation>
    </message>
    <message>
      <source>it holds a layer '{name}', which differs only in case. Use that name, or a new one.</source>
      <translation>там есть слой «{name}», имя которого отличается только регистром букв. Используйте это имя или выберите новое.</translation>
    </message>
    <message>
      <source>the name is too long for PostgreSQL. Choose a shorter one.</source>
      <translation>имя слишком длинное для PostgreSQL. Выберите более короткое.</translation>
    </message>
    <message>
      <source>you may not create tables in this schema.</source>
      <translation>у вас нет права создавать таблицы в этой схеме.</translation>
    </message>
    <message>
      <source>it is a view, or has partitions or a parent. Choose a new name.</source>
      <translation>это представление либо таблица, у которой есть секции или родительская таблица. Выберите новое имя.</translation>
    </message>
    <message>
      <source>the table has other columns than the result, and to make it anew would lose its grants, policies, comments, indexes or views. Choose a new name.</source>
      <translation>столбцы таблицы не такие, как у результата, а при её пересоздании были бы потеряны права доступа, политики, комментарии, индексы или представления. Выберите новое имя.</translation>
    </message>
    <message>
      <source>the file is locked. Save or stop the edits that are open on it, here or in another program.</source>
      <translation>файл заблокирован. Сохраните правки или завершите его редактирование, здесь или в другой программе.</translation>
    </message>
    <message>
      <source>the file exists and is not a database. Delete it, or choose another name.</source>
      <translation>файл уже существует, и это не база данных. Удалите его или выберите другое имя.</translation>
    </message>
    <message>
      <source>the disk is full, or failed.</source>
      <translation>диск заполнен или неисправен.</translation>
    </message>
    <message>
      <source>the disk is full.</source>
      <translation>диск заполнен.</translation>
    </message>
    <message>
      <source>its folder does not exist. Create it, or choose another.</source>
      <translation>каталог не существует. Создайте его или выберите другой.</translation>
    </message>
    <message>
      <source>it is a link to another kind of file. Choose another name.</source>
      <translation>это ссылка на файл другого типа. Выберите другое имя.</translation>
    </message>
    <message>
      <source>{name} is a folder. Choose another name.</source>
      <translation>{name} — это каталог. Выберите другое имя.</translation>
    </message>
    <message>
      <source>the file is read-only. Choose another.</source>
      <translation>файл доступен только для чтения. Выберите другой.</translation>
    </message>
    <message>
      <source>Replacing {name} failed halfway. Its earlier files are in {folder}: move them back.</source>
      <translation>Замена {name} прервалась на полпути. Прежние файлы находятся в {folder}: переместите их обратно.</translation>
    </message>
    <message>
      <source>its folder is read-only. Choose another.</source>
      <translation>каталог доступен только для чтения. Выберите другой.</translation>
    </message>
    <message>
      <source>a file with this name cannot be made there. Choose a shorter or plainer name.</source>
      <translation>там нельзя создать файл с таким именем. Выберите имя короче или проще.</translation>
    </message>
    <message>
      <source>the file is open in another program. Close it there, or choose another.</source>
      <translation>файл открыт в другой программе. Закройте его там или выберите другой.</translation>
    </message>
    <message>
      <source>this format cannot hold the field {name}.</source>
      <translation>в этом формате нельзя сохранить поле {name}.</translation>
    </message>
    <message>
      <source>only {found} of {rows} rows were stored.</source>
      <translation>сохранены не все строки, а только {found} из {rows}.</translation>
    </message>
    <message>
      <source>Choose a GeoPackage.</source>
      <translation>Выберите GeoPackage.</translation>
    </message>
    <message>
      <source>this format cannot hold the layer's CRS.</source>
      <translation>в этом формате нельзя сохранить систему координат слоя.</translation>
    </message>
    <message>
      <source>this format cannot hold the value of {name} in row {row}.</source>
      <translation>в этом формате нельзя сохранить значение поля {name} в строке {row}.</translation>
    </message>
    <message>
      <source>this format cannot hold the geometry of row {row}, such as its curves or M values.</source>
      <translation>в этом формате нельзя сохранить геометрию строки {row}, например её кривые или значения M.</translation>
    </message>
    <message>
      <source>Shown at this scale</source>
      <translation>Видимые в этом масштабе</translation>
    </message>
    <message>
      <source>Hot</source>
      <translation>Горячие</translation>
    </message>
    <message>
      <source>Cold</source>
      <translation>Холодные</translation>
    </message>
    <message>
      <source>High among high</source>
      <translation>Высокие среди высоких</translation>
    </message>
    <message>
      <source>Low among low</source>
      <translation>Низкие среди низких</translation>
    </message>
    <message>
      <source>High among low</source>
      <translation>Высокие среди низких</translation>
    </message>
    <message>
      <source>Low among high</source>
      <translation>Низкие среди высоких</translation>
    </message>
    <message>
      <source>Not significant</source>
      <translation>Незначимые</translation>
    </message>
    <message>
      <source>Not significant, or not tested</source>
      <translation>Незначимые или непроверенные</translation>
    </message>
    <message>
      <source>Site {number}</source>
      <translation>Место {number}</translation>
    </message>
    <message>
      <source>Other sites</source>
      <translation>Прочие места</translation>
    </message>
    <message>
      <source>Not in a stop</source>
      <translation>Вне остановок</translation>
    </message>
    <message>
      <source>Noise</source>
      <translation>Шум</translation>
    </message>
    <message>
      <source>The first {shown} of {count} clusters are listed. The centres and outlines have a row for each.</source>
      <translation>Перечислены первые кластеры: {shown} из {count}. В центрах и контурах есть строка для каждого.</translation>
    </message>
    <message>
      <source>{shown} of the {count} groups are listed.</source>
      <translation>Перечислено групп: {shown} из {count}.</translation>
    </message>
    <message>
      <source>Groups</source>
      <translation>Группы</translation>
    </message>
    <message>
      <source>This chart shows only the largest group, {name}, with {count} of the {total} points.</source>
      <translation>На графике показана только самая большая группа, {name}. Точек в ней: {count} из {total}.</translation>
    </message>
    <message>
      <source>Area</source>
      <translation>Площадь</translation>
    </message>
    <message>
      <source>km</source>
      <translation>км</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Начало</translation>
    </message>
    <message>
      <source>End</source>
      <translation>Конец</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>Высота</translation>
    </message>
    <message>
      <source>Cluster {number}</source>
      <translation>Кластер {number}</translation>
    </message>
    <message>
      <source>{title} (1 point)</source>
      <translation>{title} (точек: 1)</translation>
    </message>
    <message>
      <source>{title} ({size} points)</source>
      <translation>{title} (точек: {size})</translation>
    </message>
    <message>
      <source>Clusters whose medoid is the best of the points tried, as very many nearly tie: {count}.</source>
      <translation>Кластеров, где почти равноценных точек очень много и медоидом стала лучшая из проверенных: {count}.</translation>
    </message>
    <message>
      <source>Clusters on one spot or one line, which have no density and a widened outline: {count}.</source>
      <translation>Кластеров в одной точке или на одной линии (без плотности, с расширенным контуром): {count}.</translation>
    </message>
    <message>
      <source>Points that share their place with another cluster's, and so lie in its zone: {count}.</source>
      <translation>Точек, которые совпадают с точками другого кластера и поэтому лежат в его зоне: {count}.</translation>
    </message>
    <message>
      <source>Unnamed layer</source>
      <translation>Слой без имени</translation>
    </message>
    <message>
      <source>Mean of {name}</source>
      <translation>Среднее: {name}</translation>
    </message>
    <message>
      <source>Commonest {name}</source>
      <translation>Чаще всего: {name}</translation>
    </message>
    <message>
      <source>The input has {rows} rows, but with {memory} GB of memory this run is limited to {limit}. Cluster a selection, or one part at a time.</source>
      <translation>Строк во входных данных: {rows}, а при {memory} ГБ памяти предел для этого запуска — {limit}. Кластеризуйте выборку или обрабатывайте данные по частям.</translation>
    </message>
    <message>
      <source>A file as the output takes less memory than a temporary layer.</source>
      <translation>Вывод в файл требует меньше памяти, чем временный слой.</translation>
    </message>
    <message>
      <source>... and {count} more such lines.</source>
      <translation>... и ещё таких строк: {count}.</translation>
    </message>
    <message>
      <source>Shapes other than single points count at their centroids.</source>
      <translation>Для всех объектов, кроме одиночных точек, берутся центроиды.</translation>
    </message>
    <message>
      <source>Rows without a location, which are left out: {count}.</source>
      <translation>Строк без местоположения (пропускаются): {count}.</translation>
    </message>
    <message>
      <source>Rows with NULL in {name}, which are left out: {count}.</source>
      <translation>Строк с NULL в поле {name} (пропускаются): {count}.</translation>
    </message>
    <message>
      <source>Rows with a NULL or negative weight, which are left out: {count}.</source>
      <translation>Строк с отрицательным весом или NULL (пропускаются): {count}.</translation>
    </message>
    <message>
      <source>Rows without a time, which are left out: {count}.</source>
      <translation>Строк без времени (пропускаются): {count}.</translation>
    </message>
    <message>
      <source>Rows with a NULL attribute, which are left out: {count}.</source>
      <translation>Строк с NULL в атрибуте (пропускаются): {count}.</translation>
    </message>
    <message>
      <source>USE_Z: the input's geometry has no Z. Choose a HEIGHT_FIELD instead.</source>
      <translation>USE_Z: в геометрии исходных данных нет координаты Z. Выберите вместо этого поле в HEIGHT_FIELD.</translation>
    </message>
    <message>
      <source>Rows without a height, which are left out: {count}.</source>
      <translation>Строк без высоты (пропускаются): {count}.</translation>
    </message>
    <message>
      <source>Rows with a NULL group, which form one group: {count}.</source>
      <translation>Строк с NULL в поле группы (образуют одну группу): {count}.</translation>
    </message>
    <message>
      <source>Heights count, so each point of {name} needs one too: as Z, or in a field named like the input's.</source>
      <translation>Учитываются высоты, поэтому высота нужна и каждой точке {name}: в координате Z или в поле с тем же именем, что в исходных данных.</translation>
    </message>
    <message>
      <source>{name} has no row with a location.</source>
      <translation>В {name} нет ни одной строки с местоположением.</translation>
    </message>
    <message>
      <source>Rows of {name} without a location, which are left out: {count}.</source>
      <translation>Строк {name} без местоположения (пропускаются): {count}.</translation>
    </message>
    <message>
      <source>Only one of the input and {name} has a CRS. Assign one to the other.</source>
      <translation>Система координат есть только у одного из двух слоёв: исходного или {name}. Назначьте её и второму.</translation>
    </message>
    <message>
      <source>Rows left out for lack of a location or a value: {count}.</source>
      <translation>Пропущено строк без местоположения или значения: {count}.</translation>
    </message>
    <message>
      <source>Setting</source>
      <translation>Настройка</translation>
    </message>
    <message>
      <source>Parameter</source>
      <translation>Параметр</translation>
    </message>
    <message>
      <source>The input has no points.</source>
      <translation>В исходных данных нет точек.</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Настройки</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>да</translation>
    </message>
    <message>
      <source>no</source>
      <translation>нет</translation>
    </message>
    <message>
      <source>Each new field needs a name of its own, but they are: {names}. Choose other field names.</source>
      <translation>У каждого нового поля должно быть своё имя, а сейчас имена такие: {names}. Выберите другие имена полей.</translation>
    </message>
    <message>
      <source>The name {old} is taken, so the input's field is kept as {new}.</source>
      <translation>Имя {old} занято, поэтому исходное поле сохранено как {new}.</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>Чтение</translation>
    </message>
    <message>
      <source>Clustering</source>
      <translation>Кластеризация</translation>
    </message>
    <message>
      <source>Writing</source>
      <translation>Запись</translation>
    </message>
    <message>
      <source>The largest {shown} of {count} clusters are shown.</source>
      <translation>Показаны самые крупные кластеры: {shown} из {count}.</translation>
    </message>
    <message>
      <source>Sizes run from {smallest} to {largest}, with a median of {median}.</source>
      <translation>Размеры от {smallest} до {largest}, медиана {median}.</translation>
    </message>
    <message>
      <source>Cluster sizes</source>
      <translation>Размеры кластеров</translation>
    </message>
    <message>
      <source>Points, sorted by their k-distance</source>
      <translation>Точки по возрастанию k-расстояния</translation>
    </message>
    <message>
      <source>k-distance</source>
      <translation>k-расстояние</translation>
    </message>
    <message>
      <source>The curve goes on up to {distance}.</source>
      <translation>Кривая продолжается до {distance}.</translation>
    </message>
    <message>
      <source>k-distance curve</source>
      <translation>Кривая k-расстояний</translation>
    </message>
    <message>
      <source>Suggested: {count}</source>
      <translation>Рекомендуется: {count}</translation>
    </message>
    <message>
      <source>Edges, longest first</source>
      <translation>Рёбра по убыванию длины</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>Длина</translation>
    </message>
    <message>
      <source>Cut: {distance}</source>
      <translation>Разрез: {distance}</translation>
    </message>
    <message>
      <source>The longest {shown} of the tree's {count} edges, which reach {longest}. Edges cut, in orange: {cuts}. A clear step at the cut means that wide gaps part the clusters.</source>
      <translation>Самые длинные рёбра дерева ({shown} из {count}), длиной до {longest}. Разрезано рёбер (показаны оранжевым): {cuts}. Чёткая ступень в месте разреза означает, что между кластерами широкие промежутки.</translation>
    </message>
    <message>
      <source>Edge lengths</source>
      <translation>Длины рёбер</translation>
    </message>
    <message>
      <source>Points, in the order of the walk</source>
      <translation>Точки в порядке обхода</translation>
    </message>
    <message>
      <source>Reachability</source>
      <translation>Достижимость</translation>
    </message>
    <message>
      <source>Valleys are dense areas, coloured as on the map. The highest peaks are cut off at the top.</source>
      <translation>Впадины соответствуют скоплениям и окрашены как на карте. Самые высокие пики обрезаны сверху.</translation>
    </message>
    <message>
      <source>Each column shows the median of several points, with their highest value in pale grey.</source>
      <translation>Каждый столбец показывает медиану нескольких точек, а светло-серым показано наибольшее из их значений.</translation>
    </message>
    <message>
      <source>Reachability plot</source>
      <translation>График достижимости</translation>
    </message>
    <message>
      <source>Median: {value}</source>
      <translation>Медиана: {value}</translation>
    </message>
    <message>
      <source>Points beyond the chart: {count}, up to {value}.</source>
      <translation>Точек за пределами графика: {count}, со значениями до {value}.</translation>
    </message>
    <message>
      <source>Near 1, a point clearly belongs to its cluster. Lower values lie between clusters.</source>
      <translation>При значении около 1 точка явно принадлежит своему кластеру. Точки с меньшими значениями лежат между кластерами.</translation>
    </message>
    <message>
      <source>Membership</source>
      <translation>Степень принадлежности</translation>
    </message>
    <message>
      <source>Strongest membership (0 to 1)</source>
      <translation>Наибольшая принадлежность (от 0 до 1)</translation>
    </message>
    <message>
      <source>The first clusters are labelled. Clusters that are far apart may share a colour.</source>
      <translation>Первые кластеры подписаны. Далёкие друг от друга кластеры могут быть одного цвета.</translation>
    </message>
    <message>
      <source>Points in no cluster are grey.</source>
      <translation>Точки вне кластеров показаны серым.</translation>
    </message>
    <message>
      <source>Azimuthal equidistant projection: the scale holds for distances from the middle of the points.</source>
      <translation>Азимутальная равнопромежуточная проекция: масштаб верен для расстояний от середины набора точек.</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>Карта</translation>
    </message>
    <message>
      <source>All rows</source>
      <translation>Все строки</translation>
    </message>
    <message>
      <source>The mean of each attribute. Orange is above the mean of all rows, and blue is below it. The deeper the colour, the more standard deviations lie between them.</source>
      <translation>Среднее значение каждого атрибута. Оранжевым показаны значения выше среднего по всем строкам, синим — ниже. Чем насыщеннее цвет, тем больше разница в стандартных отклонениях.</translation>
    </message>
    <message>
      <source>What sets each region apart</source>
      <translation>Чем выделяется каждый район</translation>
    </message>
    <message>
      <source>Variance explained (%)</source>
      <translation>Объяснённая дисперсия (%)</translation>
    </message>
    <message>
      <source>This run: {share:.1%}</source>
      <translation>Этот запуск: {share:.1%}</translation>
    </message>
    <message>
      <source>Where the curve flattens, more regions add little.</source>
      <translation>Там, где кривая становится пологой, новые районы мало что добавляют.</translation>
    </message>
    <message>
      <source>The curve is that of METHOD=ward, with no minimum load.</source>
      <translation>Кривая построена для METHOD=ward, без минимальной нагрузки.</translation>
    </message>
    <message>
      <source>How many regions?</source>
      <translation>Сколько нужно районов?</translation>
    </message>
    <message>
      <source>District</source>
      <translation>Округ</translation>
    </message>
    <message>
      <source>Deviation (%)</source>
      <translation>Отклонение (%)</translation>
    </message>
    <message>
      <source>Tolerance</source>
      <translation>Допуск</translation>
    </message>
    <message>
      <source>Deviation from an equal share</source>
      <translation>Отклонение от равной доли</translation>
    </message>
    <message>
      <source>A taller bar has more points than others in its row. Times are in UTC, or as written if they have no zone.</source>
      <translation>Чем выше столбик, тем больше в нём точек по сравнению с другими в той же строке. Время указано в UTC, а если часовой пояс не задан — как в исходных данных.</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>Временная шкала</translation>
    </message>
    <message>
      <source>Branches, with their sizes</source>
      <translation>Ветви и их размеры</translation>
    </message>
    <message>
      <source>The last {count} merges. Clusters are coloured as on the map.</source>
      <translation>Показано последних слияний: {count}. Кластеры окрашены как на карте.</translation>
    </message>
    <message>
      <source>A cut through long stems gives clusters that are well apart.</source>
      <translation>Разрез по длинным ветвям даёт хорошо разделённые кластеры.</translation>
    </message>
    <message>
      <source>The cut also divides the grey branches further.</source>
      <translation>Серые ветви разрез делит ещё мельче.</translation>
    </message>
    <message>
      <source>Dendrogram</source>
      <translation>Дендрограмма</translation>
    </message>
    <message>
      <source>Clusters; the width of a branch is its number of points</source>
      <translation>Кластеры; ширина ветви отражает число точек</translation>
    </message>
    <message>
      <source>Linking distance</source>
      <translation>Расстояние связи</translation>
    </message>
    <message>
      <source>Read it from the top: as the distance that links points falls, branches shed points and split. The chosen clusters are coloured as on the map; the taller one is, the less it depends on the distance.</source>
      <translation>Читайте сверху вниз: по мере уменьшения расстояния, связывающего точки, ветви теряют точки и делятся. Выбранные кластеры окрашены как на карте; чем выше кластер, тем меньше он зависит от расстояния.</translation>
    </message>
    <message>
      <source>Condensed tree</source>
      <translation>Сжатое дерево</translation>
    </message>
    <message>
      <source>The first {shown} of {count} tracks are shown.</source>
      <translation>Показаны первые треки: {shown} из {count}.</translation>
    </message>
    <message>
      <source>Each bar runs from the track's first fix to its last. Times are in UTC.</source>
      <translation>Каждая полоса идёт от первой отметки трека до последней. Время указано в UTC.</translation>
    </message>
  </context>
</TS>
