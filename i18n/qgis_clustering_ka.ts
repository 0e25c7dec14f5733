<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Translated by a language model, and not reviewed by a native speaker. -->
<TS version="2.1" language="ka" sourcelanguage="en_GB">
  <context>
    <name>@default</name>
    <message>
      <source>Adaptive density</source>
      <translation>ადაპტური სიმჭიდროვე</translation>
    </message>
    <message>
      <source>cluster,density,hot spot,hotspot,automatic,no parameters,klyshinsky,noise</source>
      <translation>cluster,density,hot spot,hotspot,automatic,no parameters,klyshinsky,noise,კლასტერი,სიმჭიდროვე,ცხელი წერტილი,კერა,ავტომატური,პარამეტრების გარეშე,კლიშინსკი,ხმაური</translation>
    </message>
    <message>
      <source>Finds clusters of any shape and density with no distance and no count. Use it for a first look at data that you do not know.
Each cluster grows downhill from a peak of density (Klyshinsky's method). Neighbouring hills are then merged unless the dip between them is deeper than chance explains, and an even or thin background becomes noise. DENSITY is high where points are close together.
For fewer, larger clusters, raise the neighbours for density. Shapes that cross, with no dip between them, are not separated. Where density falls off gradually, as round a city, the clusters are whole districts: use Find hot spots for their centres.</source>
      <translation>პოულობს ნებისმიერი ფორმისა და სიმჭიდროვის კლასტერებს მანძილისა და რაოდენობის მითითების გარეშე. გამოიყენეთ უცნობი მონაცემების პირველადი გაცნობისთვის.
ყოველი კლასტერი სიმჭიდროვის პიკიდან ქვემოთ იზრდება (კლიშინსკის მეთოდი). შემდეგ მეზობელი ბორცვები ერთიანდება, თუ მათ შორის ჩაღრმავება იმაზე ღრმა არ არის, ვიდრე შემთხვევითობით აიხსნება, თანაბარი ან მეჩხერი ფონი კი ხმაურად ითვლება. DENSITY მაღალია იქ, სადაც წერტილები ერთმანეთთან ახლოსაა.
ნაკლები და უფრო დიდი კლასტერის მისაღებად გაზარდეთ მეზობლების რაოდენობა სიმჭიდროვისთვის. გადამკვეთი ფიგურები, რომელთა შორის ჩაღრმავება არ არის, არ განცალკევდება. სადაც სიმჭიდროვე თანდათან მცირდება, მაგალითად, ქალაქის გარშემო, კლასტერები მთელ უბნებს მოიცავს: მათი ცენტრების საპოვნელად გამოიყენეთ „ცხელი წერტილების პოვნა“.</translation>
    </message>
    <message>
      <source>Merging</source>
      <translation>გაერთიანება</translation>
    </message>
    <message>
      <source>saddle: merge hills without a real dip between them. border: the paper's rule, which merges hills that touch; for clean curves without noise. none: keep every hill, for many small clusters that touch.</source>
      <translation>saddle: ერთიანდება ბორცვები, რომელთა შორის ნამდვილი ჩაღრმავება არ არის. border: მეთოდის ავტორის წესი, რომლითაც ერთმანეთის მომიჯნავე ბორცვები ერთიანდება; გამოდგება მკაფიო, უხმაურო მრუდებისთვის. none: ყველა ბორცვი ცალკე რჩება; გამოდგება ბევრი პატარა, მომიჯნავე კლასტერისთვის.</translation>
    </message>
    <message>
      <source>Neighbours for density</source>
      <translation>მეზობლების რაოდენობა სიმჭიდროვისთვის</translation>
    </message>
    <message>
      <source>About the smallest cluster that can be seen. Left empty, 16 for saddle and otherwise 10, or fewer on a small layer.</source>
      <translation>დაახლოებით იმ უმცირესი კლასტერის ზომა, რომლის შემჩნევაც შეიძლება. თუ ცარიელია, saddle-ისთვის აიღება 16, სხვა შემთხვევაში 10, პატარა შრეზე კი ნაკლები.</translation>
    </message>
    <message>
      <source>Neighbours for links</source>
      <translation>მეზობლების რაოდენობა ბმებისთვის</translation>
    </message>
    <message>
      <source>How far a cluster reaches as it grows. Left empty, 10 for saddle and otherwise 20.</source>
      <translation>რამდენად შორს სწვდება კლასტერი ზრდისას. თუ ცარიელია, saddle-ისთვის აიღება 10, სხვა შემთხვევაში კი 20.</translation>
    </message>
    <message>
      <source>Close pairs that two hills may share</source>
      <translation>ახლო წყვილების დასაშვები რაოდენობა ორ ბორცვს შორის</translation>
    </message>
    <message>
      <source>With border merging, hills with more close pairs than this merge. Raise it for more clusters.</source>
      <translation>border წესით ერთიანდება ბორცვები, რომელთა შორის ამაზე მეტი ახლო წყვილია. მეტი კლასტერის მისაღებად გაზარდეთ.</translation>
    </message>
    <message>
      <source>No area is denser than chance explains. To see smaller clusters, lower DENSITY_NEIGHBORS.</source>
      <translation>არცერთი არე არ არის იმაზე მჭიდრო, ვიდრე შემთხვევითობით აიხსნება. უფრო პატარა კლასტერების სანახავად შეამცირეთ DENSITY_NEIGHBORS.</translation>
    </message>
    <message>
      <source>Raise DENSITY_NEIGHBORS, and leave MERGE at saddle.</source>
      <translation>გაზარდეთ DENSITY_NEIGHBORS, MERGE პარამეტრში კი დატოვეთ saddle.</translation>
    </message>
    <message>
      <source>To split it, lower the neighbours for density (DENSITY_NEIGHBORS), or set MERGE to none.</source>
      <translation>მის დასაყოფად შეამცირეთ მეზობლების რაოდენობა სიმჭიდროვისთვის (DENSITY_NEIGHBORS) ან MERGE პარამეტრში აირჩიეთ none.</translation>
    </message>
    <message>
      <source>Assign points to existing clusters</source>
      <translation>წერტილების განაწილება არსებულ კლასტერებში</translation>
    </message>
    <message>
      <source>cluster,assign,predict,new points,nearest,join,zones,territory,allocate,update</source>
      <translation>cluster,assign,predict,new points,nearest,join,zones,territory,allocate,update,კლასტერი,მიკუთვნება,პროგნოზი,ახალი წერტილები,უახლოესი,მიერთება,ზონები,ტერიტორია,განაწილება,განახლება</translation>
    </message>
    <message>
      <source>Gives new points the clusters of an earlier result, under the same ids. Use it to add next month's events to this month's hot spots, or new customers to their zones.
With clustered points or centres, each point takes the cluster of the nearest one. Set a greatest distance to leave far points out.
With outlines, each point takes the cluster of the polygon that holds it, or of the smallest if there are several. A point outside them all gets NULL, unless one is within the greatest distance.</source>
      <translation>ახალ წერტილებს წინა შედეგის კლასტერებს მიაკუთვნებს, იმავე იდენტიფიკატორებით. გამოიყენეთ შემდეგი თვის მოვლენების ამ თვის ცხელ წერტილებში დასამატებლად ან ახალი მომხმარებლების ზონებში გასანაწილებლად.
თუ მოცემულია კლასტერებად დაყოფილი წერტილები ან ცენტრები, ყოველი წერტილი მათგან უახლოესის კლასტერს იღებს. შორეული წერტილების გამოსატოვებლად მიუთითეთ უდიდესი მანძილი.
თუ მოცემულია კონტურები, ყოველი წერტილი იმ პოლიგონის კლასტერს იღებს, რომელშიც მდებარეობს, ხოლო თუ ასეთი რამდენიმეა — უმცირესისას. ყველა კონტურის გარეთ მდებარე წერტილი იღებს NULL-ს, თუ უდიდესი მანძილის ფარგლებში არცერთი კონტური არ არის.</translation>
    </message>
    <message>
      <source>The field of that layer that holds the ids. Rows with NULL or -1 are noise, and are not used.</source>
      <translation>ამ შრის ველი, რომელიც იდენტიფიკატორებს შეიცავს. სტრიქონები მნიშვნელობით NULL ან -1 ხმაურია და არ გამოიყენება.</translation>
    </message>
    <message>
      <source>Cluster field</source>
      <translation>კლასტერის ველი</translation>
    </message>
    <message>
      <source>Existing clusters</source>
      <translation>არსებული კლასტერები</translation>
    </message>
    <message>
      <source>Clustered points, centres or outlines, in any CRS.</source>
      <translation>კლასტერებად დაყოფილი წერტილები, ცენტრები ან კონტურები (ნებისმიერ საკოორდინატო სისტემაში).</translation>
    </message>
    <message>
      <source>Greatest distance</source>
      <translation>უდიდესი მანძილი</translation>
    </message>
    <message>
      <source>A point that is further from every cluster gets NULL. Along a network with speeds, it is minutes.</source>
      <translation>წერტილი, რომელიც ყველა კლასტერიდან ამაზე შორსაა, იღებს NULL-ს. სიჩქარეების მქონე ქსელზე იზომება წუთებში.</translation>
    </message>
    <message>
      <source>No row of CLUSTERS_LAYER has a cluster in the field {name}. Choose another CLUSTER_FIELD.</source>
      <translation>CLUSTERS_LAYER შრის არცერთ სტრიქონს ველში {name} კლასტერი არ აქვს. აირჩიეთ სხვა CLUSTER_FIELD.</translation>
    </message>
    <message>
      <source>Raise the greatest distance (MAX_DISTANCE), and check that both layers have the right CRS.</source>
      <translation>გაზარდეთ უდიდესი მანძილი (MAX_DISTANCE) და შეამოწმეთ, სწორია თუ არა ორივე შრის საკოორდინატო სისტემა.</translation>
    </message>
    <message>
      <source>Along a network, CLUSTERS_LAYER must hold points or centres, not outlines.</source>
      <translation>ქსელზე გაზომვისას CLUSTERS_LAYER უნდა შეიცავდეს წერტილებს ან ცენტრებს და არა კონტურებს.</translation>
    </message>
    <message>
      <source>Outlines are flat, so leave USE_Z and HEIGHT_FIELD empty.</source>
      <translation>კონტურები ბრტყელია, ამიტომ USE_Z და HEIGHT_FIELD ცარიელი დატოვეთ.</translation>
    </message>
    <message>
      <source>Balanced zones</source>
      <translation>დაბალანსებული ზონები</translation>
    </message>
    <message>
      <source>cluster,equal size,same size,capacity,territory,territories,zones,districts,workload,constrained,assign</source>
      <translation>cluster,equal size,same size,capacity,territory,territories,zones,districts,workload,constrained,assign,კლასტერი,თანაბარი ზომა,ერთნაირი ზომა,ტევადობა,ტერიტორია,ტერიტორიები,ზონები,ოლქები,უბნები,დატვირთვა,შეზღუდვები,მიკუთვნება</translation>
    </message>
    <message>
      <source>Divides the points into compact zones of equal size, or with hard limits on each zone's load: its number of points, or the sum of a weight field. Use it for territories, delivery rounds and survey areas.
Give only a number of clusters for equal loads, only a maximum for as few zones as fit, or any mix of the three. With a layer of centres, such as depots or schools, the centres stay put and each takes points up to its capacity, or an equal share. They keep their order and their attributes.
A request that cannot be met is refused, with the arithmetic. Where a zone holds only a few heavy points and the limits are tight, zones overlap: allow a few more zones.</source>
      <translation>ყოფს წერტილებს კომპაქტურ ზონებად, რომლებსაც თანაბარი ზომა ან დატვირთვის მკაცრი ზღვრები აქვს. ზონის დატვირთვა მისი წერტილების რაოდენობა ან წონის ველის ჯამია. გამოიყენეთ ტერიტორიების, მიწოდების მარშრუტებისა და კვლევის უბნებისთვის.
თანაბარი დატვირთვისთვის მიუთითეთ მხოლოდ კლასტერების რაოდენობა, რაც შეიძლება ცოტა ზონისთვის — მხოლოდ მაქსიმუმი; შეგიძლიათ სამივე პარამეტრი ნებისმიერად შეუხამოთ. თუ მოცემულია ცენტრების შრე, მაგალითად, საწყობები ან სკოლები, ცენტრები ადგილზე რჩება და თითოეული წერტილებს თავისი ტევადობის ფარგლებში ან თანაბარი წილით იღებს. მათი თანმიმდევრობა და ატრიბუტები ნარჩუნდება.
შეუსრულებელი მოთხოვნა უარყოფილი იქნება და მიზეზი გამოთვლით აიხსნება. თუ ზონაში მხოლოდ რამდენიმე მძიმე წერტილია და ზღვრები ვიწროა, ზონები ერთმანეთს გადაფარავს: დაუშვით ოდნავ მეტი ზონა.</translation>
    </message>
    <message>
      <source>Number of clusters</source>
      <translation>კლასტერების რაოდენობა</translation>
    </message>
    <message>
      <source>Leave it empty to let the limits decide.</source>
      <translation>დატოვეთ ცარიელი, რომ რაოდენობა ზღვრებმა განსაზღვროს.</translation>
    </message>
    <message>
      <source>Minimum load</source>
      <translation>მინიმალური დატვირთვა</translation>
    </message>
    <message>
      <source>No zone has fewer points, or less weight.</source>
      <translation>არცერთ ზონას არ ექნება ამაზე ნაკლები წერტილი ან წონა.</translation>
    </message>
    <message>
      <source>Maximum load</source>
      <translation>მაქსიმალური დატვირთვა</translation>
    </message>
    <message>
      <source>No zone has more points, or more weight.</source>
      <translation>არცერთ ზონას არ ექნება ამაზე მეტი წერტილი ან წონა.</translation>
    </message>
    <message>
      <source>Given centres</source>
      <translation>მოცემული ცენტრები</translation>
    </message>
    <message>
      <source>Points, in any CRS, to which the input is assigned.</source>
      <translation>წერტილები (ნებისმიერ საკოორდინატო სისტემაში), რომლებზეც საწყისი მონაცემები ნაწილდება.</translation>
    </message>
    <message>
      <source>Share equally among the given centres</source>
      <translation>მოცემულ ცენტრებს შორის თანაბრად განაწილება</translation>
    </message>
    <message>
      <source>Otherwise each point goes to the nearest centre that has room.</source>
      <translation>სხვა შემთხვევაში ყოველი წერტილი მიეკუთვნება უახლოეს ცენტრს, რომელსაც ადგილი აქვს.</translation>
    </message>
    <message>
      <source>Capacity of each given centre</source>
      <translation>თითოეული მოცემული ცენტრის ტევადობა</translation>
    </message>
    <message>
      <source>Where it is NULL, the maximum load applies.</source>
      <translation>სადაც მნიშვნელობა NULL-ია, მოქმედებს მაქსიმალური დატვირთვა.</translation>
    </message>
    <message>
      <source>Sum of squared distances to the centres</source>
      <translation>ცენტრებამდე მანძილების კვადრატების ჯამი</translation>
    </message>
    <message>
      <source>CAPACITY_FIELD needs a layer of centres (CENTERS_LAYER).</source>
      <translation>CAPACITY_FIELD პარამეტრს ცენტრების შრე (CENTERS_LAYER) სჭირდება.</translation>
    </message>
    <message>
      <source>Set CLUSTERS, MIN_LOAD, MAX_LOAD or CENTERS_LAYER.</source>
      <translation>მიუთითეთ CLUSTERS, MIN_LOAD, MAX_LOAD ან CENTERS_LAYER.</translation>
    </message>
    <message>
      <source>With EQUAL_LOADS, leave MIN_LOAD, MAX_LOAD and CAPACITY_FIELD empty.</source>
      <translation>EQUAL_LOADS პარამეტრის გამოყენებისას MIN_LOAD, MAX_LOAD და CAPACITY_FIELD ცარიელი დატოვეთ.</translation>
    </message>
    <message>
      <source>Given centres are shared by all the points, so leave CLUSTERS and GROUP_FIELD empty.</source>
      <translation>მოცემული ცენტრები ყველა წერტილისთვის საერთოა, ამიტომ CLUSTERS და GROUP_FIELD ცარიელი დატოვეთ.</translation>
    </message>
    <message>
      <source>To split it, lower the limits on the load.</source>
      <translation>მის დასაყოფად შეამცირეთ დატვირთვის ზღვრები.</translation>
    </message>
    <message>
      <source>How far the points lie from the centres of their clusters.</source>
      <translation>რამდენად შორსაა წერტილები თავიანთი კლასტერების ცენტრებიდან.</translation>
    </message>
    <message>
      <source>Distance to the centre</source>
      <translation>მანძილი ცენტრამდე</translation>
    </message>
    <message>
      <source>Distance</source>
      <translation>მანძილი</translation>
    </message>
    <message>
      <source>Every point is noise.</source>
      <translation>ყველა წერტილი ხმაურია.</translation>
    </message>
    <message>
      <source>There is only one cluster.</source>
      <translation>მიღებულია მხოლოდ ერთი კლასტერი.</translation>
    </message>
    <message>
      <source>Groups that got no cluster ({count}): {names}.</source>
      <translation>ჯგუფები, რომლებშიც კლასტერი არ შეიქმნა ({count}): {names}.</translation>
    </message>
    <message>
      <source>Number of noise points</source>
      <translation>ხმაურის წერტილების რაოდენობა</translation>
    </message>
    <message>
      <source>Points: {points}. Clusters: {clusters}. Noise: {noise} ({share:.0%}).</source>
      <translation>წერტილები: {points}. კლასტერები: {clusters}. ხმაური: {noise} ({share:.0%}).</translation>
    </message>
    <message>
      <source>Cluster sizes: {smallest} to {largest}.</source>
      <translation>კლასტერების ზომები: {smallest}-დან {largest}-მდე.</translation>
    </message>
    <message>
      <source>Sums of {field}: {least:.10g} to {most:.10g}.</source>
      <translation>ჯამები ველში {field}: {least:.10g}-დან {most:.10g}-მდე.</translation>
    </message>
    <message>
      <source>{asked} clusters were asked for, but the points allow only {made}.</source>
      <translation>მოთხოვნილი იყო {asked} კლასტერი, მაგრამ ამ წერტილებით მხოლოდ {made} მიიღება.</translation>
    </message>
    <message>
      <source>queen: polygons are neighbours if they touch, even at one corner. rook: only if they share a stretch of border. Thin gaps and overlaps count as touching.</source>
      <translation>queen: პოლიგონები მეზობლებია, თუ ერთმანეთს თუნდაც ერთი კუთხით ეხება. rook: მხოლოდ მაშინ, თუ საზღვრის საერთო მონაკვეთი აქვს. ვიწრო ღრიჭოები და გადაფარვები შეხებად ითვლება.</translation>
    </message>
    <message>
      <source>For an input of points: polygons, in any CRS, to which the zones are clipped.</source>
      <translation>თუ საწყისი მონაცემები წერტილებია: პოლიგონები (ნებისმიერ საკოორდინატო სისტემაში), რომლებითაც ზონები შემოიჭრება.</translation>
    </message>
    <message>
      <source>Which polygons are neighbours</source>
      <translation>რომელი პოლიგონები ითვლება მეზობლებად</translation>
    </message>
    <message>
      <source>The polygons lie in {pieces} pieces that do not touch. Each island counts as a neighbour of the polygon that is nearest to it, so a zone can reach across a gap. The rows that were linked: {links}.</source>
      <translation>პოლიგონები ქმნის {pieces} ნაწილს, რომლებიც ერთმანეთს არ ეხება. ყოველი კუნძული მისი უახლოესი პოლიგონის მეზობლად ითვლება, ამიტომ ზონა შეიძლება შუალედის მეორე მხარესაც გაგრძელდეს. დაკავშირებული სტრიქონები: {links}.</translation>
    </message>
    <message>
      <source>Raise MIN_SIZE.</source>
      <translation>გაზარდეთ MIN_SIZE.</translation>
    </message>
    <message>
      <source>Every point is noise, as no area is denser than the rest by more than chance explains.</source>
      <translation>ყველა წერტილი ხმაურია, რადგან არცერთი არე დანარჩენებს სიმჭიდროვით იმაზე მეტად არ აღემატება, ვიდრე შემთხვევითობით აიხსნება.</translation>
    </message>
    <message>
      <source>To find hot spots, use the tool Find hot spots (hotspots).</source>
      <translation>ცხელი წერტილების საპოვნელად გამოიყენეთ ხელსაწყო „ცხელი წერტილების პოვნა“ (hotspots).</translation>
    </message>
    <message>
      <source>One cluster holds {share:.0%} of the points.</source>
      <translation>ერთ კლასტერშია წერტილების {share:.0%}.</translation>
    </message>
    <message>
      <source>Most clusters are single places, such as addresses on which points repeat.</source>
      <translation>კლასტერების უმეტესობა ცალკეული ადგილია, მაგალითად, მისამართი, რომელზეც წერტილები მეორდება.</translation>
    </message>
    <message>
      <source>Most clusters are no denser than chance would make them. Random points give a similar result.</source>
      <translation>კლასტერების უმეტესობა იმაზე მჭიდრო არ არის, ვიდრე შემთხვევით გამოვიდოდა. შემთხვევითი წერტილებიც მსგავს შედეგს იძლევა.</translation>
    </message>
    <message>
      <source>Group {name}: </source>
      <translation>ჯგუფი {name}: </translation>
    </message>
    <message>
      <source>EPS was empty, so {eps} is used. That keeps out the background of scattered points, and its chance clumps.</source>
      <translation>EPS ცარიელი იყო, ამიტომ გამოყენებულია {eps}. ასე გაფანტული წერტილების ფონი და მისი შემთხვევითი გროვები კლასტერებში არ ხვდება.</translation>
    </message>
    <message>
      <source>EPS was empty, so the knee of the k-distance curve is used: {eps}.</source>
      <translation>EPS ცარიელი იყო, ამიტომ გამოყენებულია k-მანძილის მრუდის მუხლი: {eps}.</translation>
    </message>
    <message>
      <source>MIN_SIZE was empty, so {count} is used.</source>
      <translation>MIN_SIZE ცარიელი იყო, ამიტომ გამოყენებულია {count}.</translation>
    </message>
    <message>
      <source>Clustering needs SciPy. To get it, {step}, then restart QGIS.</source>
      <translation>კლასტერიზაციას SciPy სჭირდება. მის მისაღებად {step}, შემდეგ კი ხელახლა გაუშვით QGIS.</translation>
    </message>
    <message>
      <source>run 'conda install -c conda-forge scipy' in the environment that holds QGIS</source>
      <translation>გაუშვით 'conda install -c conda-forge scipy' იმ გარემოში, სადაც QGIS არის დაყენებული</translation>
    </message>
    <message>
      <source>run 'flatpak run --command=pip3 org.qgis.qgis install --user scipy'</source>
      <translation>გაუშვით 'flatpak run --command=pip3 org.qgis.qgis install --user scipy'</translation>
    </message>
    <message>
      <source>start OSGeo4W Setup and select the package python3-scipy</source>
      <translation>გაუშვით OSGeo4W Setup და აირჩიეთ პაკეტი python3-scipy</translation>
    </message>
    <message>
      <source>install the current QGIS from qgis.org, which includes it</source>
      <translation>qgis.org-იდან დააყენეთ QGIS-ის მიმდინარე ვერსია, რომელიც მას შეიცავს</translation>
    </message>
    <message>
      <source>install your system's package, on Debian and Ubuntu with 'sudo apt install python3-scipy'</source>
      <translation>დააყენეთ თქვენი სისტემის პაკეტი (Debian-სა და Ubuntu-ზე ბრძანებით 'sudo apt install python3-scipy')</translation>
    </message>
    <message>
      <source>Where are the hot spots?</source>
      <translation>სად არის ცხელი წერტილები?</translation>
    </message>
    <message>
      <source>Stops and markers</source>
      <translation>გაჩერებები და მარკერები</translation>
    </message>
    <message>
      <source>Zones, depots and districts</source>
      <translation>ზონები, საწყობები და ოლქები</translation>
    </message>
    <message>
      <source>Find dense areas</source>
      <translation>მჭიდრო არეების პოვნა</translation>
    </message>
    <message>
      <source>Divide around centres</source>
      <translation>ცენტრების გარშემო დაყოფა</translation>
    </message>
    <message>
      <source>Merge the nearest</source>
      <translation>უახლოესების გაერთიანება</translation>
    </message>
    <message>
      <source>Choose, judge and summarise</source>
      <translation>შერჩევა, შეფასება და შეჯამება</translation>
    </message>
    <message>
      <source>Sum of the distances to the centres</source>
      <translation>ცენტრებამდე მანძილების ჯამი</translation>
    </message>
    <message>
      <source>Streets or paths, in any CRS. Each point moves to the nearest line, and distances run along the lines.</source>
      <translation>ქუჩები ან ბილიკები (ნებისმიერ საკოორდინატო სისტემაში). ყოველი წერტილი უახლოეს ხაზზე გადაიტანება და მანძილები ხაზების გასწვრივ იზომება.</translation>
    </message>
    <message>
      <source>In km/h. With this or a default speed, distances are minutes, in the parameters and in the results.</source>
      <translation>ერთეულია კმ/სთ. თუ მითითებულია ეს ველი ან ნაგულისხმევი სიჩქარე, მანძილები წუთებშია, როგორც პარამეტრებში, ისე შედეგებში.</translation>
    </message>
    <message>
      <source>For lines without a speed of their own, or for all lines: 5 is a walk. Left empty, it is the median of the speed field.</source>
      <translation>ხაზებისთვის, რომლებსაც საკუთარი სიჩქარე არ აქვს, ან ყველა ხაზისთვის: 5 ფეხით სიარულს შეესაბამება. თუ ცარიელია, აიღება სიჩქარის ველის მედიანა.</translation>
    </message>
    <message>
      <source>As OpenStreetMap's oneway: yes or 1 for the way that the line is drawn, -1 for the other. Travel runs from a centre to its points. The density methods ignore it.</source>
      <translation>როგორც OpenStreetMap-ის oneway: yes ან 1 ხაზის დახაზვის მიმართულებას ნიშნავს, -1 კი საპირისპიროს. მოძრაობა ცენტრიდან მისი წერტილებისკენ ითვლება. სიმჭიდროვის მეთოდები ამ ველს არ ითვალისწინებს.</translation>
    </message>
    <message>
      <source>A point that is further from every line is left out. Left empty, it is 1000.</source>
      <translation>წერტილი, რომელიც ყველა ხაზიდან ამაზე შორსაა, გამოიტოვება. თუ ცარიელია, აიღება 1000.</translation>
    </message>
    <message>
      <source>The loose end of a line joins another line that is this near. Left empty, it is 0.1.</source>
      <translation>ხაზის თავისუფალი ბოლო უერთდება სხვა ხაზს, რომელიც ამ მანძილის ფარგლებშია. თუ ცარიელია, აიღება 0.1.</translation>
    </message>
    <message>
      <source>Otherwise, lines that cross without a shared vertex are a bridge and the road below it.</source>
      <translation>სხვა შემთხვევაში ხაზები, რომლებიც საერთო წვეროს გარეშე იკვეთება, ხიდად და მის ქვეშ გამავალ გზად ითვლება.</translation>
    </message>
    <message>
      <source>Speed of each line</source>
      <translation>თითოეული ხაზის სიჩქარე</translation>
    </message>
    <message>
      <source>Default speed (km/h)</source>
      <translation>ნაგულისხმევი სიჩქარე (კმ/სთ)</translation>
    </message>
    <message>
      <source>One-way streets</source>
      <translation>ცალმხრივი ქუჩები</translation>
    </message>
    <message>
      <source>Greatest distance to the network</source>
      <translation>უდიდესი მანძილი ქსელამდე</translation>
    </message>
    <message>
      <source>Widest gap between lines that join</source>
      <translation>უდიდესი ღრიჭო შესაერთებელ ხაზებს შორის</translation>
    </message>
    <message>
      <source>Join lines wherever they cross</source>
      <translation>ხაზების შეერთება ყველა გადაკვეთაზე</translation>
    </message>
    <message>
      <source>Network to measure along</source>
      <translation>ქსელი მანძილების გასაზომად</translation>
    </message>
    <message>
      <source>Number of points that the network does not reach</source>
      <translation>იმ წერტილების რაოდენობა, რომლებსაც ქსელი ვერ სწვდება</translation>
    </message>
    <message>
      <source>{name} needs a layer of lines (NETWORK).</source>
      <translation>{name} პარამეტრს ხაზების შრე (NETWORK) სჭირდება.</translation>
    </message>
    <message>
      <source>Heights do not count along a network, so leave USE_Z and HEIGHT_FIELD empty.</source>
      <translation>ქსელზე გაზომვისას სიმაღლე არ ითვლება, ამიტომ USE_Z და HEIGHT_FIELD ცარიელი დატოვეთ.</translation>
    </message>
    <message>
      <source>min</source>
      <translation>წთ</translation>
    </message>
    <message>
      <source>Distance to the centre: {mean} {unit} on average, and {longest} {unit} at most.</source>
      <translation>მანძილი ცენტრამდე: საშუალოდ {mean} {unit}, მაქსიმუმ {longest} {unit}.</translation>
    </message>
    <message>
      <source>With a network: the street that each cluster covers, with its length, ranked by points per km.</source>
      <translation>ქსელის გამოყენებისას: ქუჩის მონაკვეთი, რომელსაც თითოეული კლასტერი მოიცავს, მისი სიგრძით; რანგი ერთ კმ-ზე წერტილების რაოდენობით განისაზღვრება.</translation>
    </message>
    <message>
      <source>Stretches of street</source>
      <translation>ქუჩის მონაკვეთები</translation>
    </message>
    <message>
      <source>Every input row, with its cluster. An earlier result is replaced only once this one is complete.</source>
      <translation>ყველა საწყისი სტრიქონი თავისი კლასტერით. წინა შედეგი მხოლოდ მაშინ ჩანაცვლდება, როცა ახალი სრულად მზად იქნება.</translation>
    </message>
    <message>
      <source>Clusters</source>
      <translation>კლასტერები</translation>
    </message>
    <message>
      <source>A point for each cluster, with its measures, drawn as a marker that shows its count or weight.</source>
      <translation>თითო წერტილი ყოველი კლასტერისთვის, მისი მაჩვენებლებით; გამოისახება მარკერით, რომელზეც წერტილების რაოდენობა ან წონა ჩანს.</translation>
    </message>
    <message>
      <source>Centres</source>
      <translation>ცენტრები</translation>
    </message>
    <message>
      <source>A polygon for each cluster, with its measures.</source>
      <translation>თითო პოლიგონი ყოველი კლასტერისთვის, მისი მაჩვენებლებით.</translation>
    </message>
    <message>
      <source>Outlines</source>
      <translation>კონტურები</translation>
    </message>
    <message>
      <source>Links</source>
      <translation>შემაერთებელი ხაზები</translation>
    </message>
    <message>
      <source>A line from each point to its centre.</source>
      <translation>ხაზი ყოველი წერტილიდან მის ცენტრამდე.</translation>
    </message>
    <message>
      <source>Polygons</source>
      <translation>პოლიგონები</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>წერტილები</translation>
    </message>
    <message>
      <source>Rows of {name} that are over {distance} from the network (MAX_SNAP), and so serve no point: {count}.</source>
      <translation>{name} შრის სტრიქონები, რომელთა მანძილი ქსელამდე მეტია, ვიდრე {distance} (MAX_SNAP), და რომლებსაც წერტილი არ მიეკუთვნება: {count}.</translation>
    </message>
    <message>
      <source>EPS was empty, so {eps} along the network is used, with a minimum of {count} points.</source>
      <translation>EPS ცარიელი იყო, ამიტომ გამოყენებულია {eps} ქსელის გასწვრივ; წერტილების მინიმუმია {count}.</translation>
    </message>
    <message>
      <source>Points that are over {distance} from the network (MAX_SNAP), and are left out: {count}.</source>
      <translation>წერტილები, რომელთა მანძილი ქსელამდე მეტია, ვიდრე {distance} (MAX_SNAP), და რომლებიც გამოიტოვება: {count}.</translation>
    </message>
    <message>
      <source>Points to which the network has no way from a centre, and which are left out: {count}.</source>
      <translation>წერტილები, რომლებთანაც ქსელში არცერთი ცენტრიდან გზა არ მიდის და რომლებიც გამოიტოვება: {count}.</translation>
    </message>
    <message>
      <source>Most or all of {name} is over {distance} from the network. Check that both layers have the right CRS and cover the same area, or raise MAX_SNAP.</source>
      <translation>{name} მთლიანად ან უმეტესწილად ქსელიდან უფრო შორსაა, ვიდრე {distance}. შეამოწმეთ, რომ ორივე შრეს სწორი საკოორდინატო სისტემა აქვს და ერთსა და იმავე ტერიტორიას ფარავს, ან გაზარდეთ MAX_SNAP.</translation>
    </message>
    <message>
      <source>A line of NETWORK has no place in the input's CRS. Check both CRSs.</source>
      <translation>NETWORK შრის ერთ-ერთი ხაზი საწყისი მონაცემების საკოორდინატო სისტემაში ვერ გადადის. შეამოწმეთ ორივე საკოორდინატო სისტემა.</translation>
    </message>
    <message>
      <source>The lines of the network are not split where they meet: in {count} places they cross without a shared vertex. Those would count as bridges, and the distances would mislead. Set JOIN_CROSSINGS, or give the lines a shared vertex at each real junction.</source>
      <translation>ქსელის ხაზები შეხვედრის ადგილებში გაყოფილი არ არის: {count} ადგილას ისინი საერთო წვეროს გარეშე იკვეთება. ეს ადგილები ხიდებად ჩაითვლებოდა და მანძილები არასწორი გამოვიდოდა. ჩართეთ JOIN_CROSSINGS ან ყოველ ნამდვილ გზაჯვარედინზე ხაზებს საერთო წვერო დაუმატეთ.</translation>
    </message>
    <message>
      <source>Distances run along the network. Its pieces: {count}, with {share:.1%} of its length in the largest.</source>
      <translation>მანძილები ქსელის გასწვრივ იზომება. ქსელის ნაწილები: {count}; უდიდესზე მოდის მისი სიგრძის {share:.1%}.</translation>
    </message>
    <message>
      <source>No way leads from one piece of the network to another. To close small gaps, raise JOIN_TOLERANCE.</source>
      <translation>ქსელის ერთი ნაწილიდან მეორემდე გზა არ მიდის. მცირე ღრიჭოების დასახურად გაზარდეთ JOIN_TOLERANCE.</translation>
    </message>
    <message>
      <source>Speeds need metres, so give the input a CRS and leave DISTANCE at auto.</source>
      <translation>სიჩქარეებს მეტრები სჭირდება, ამიტომ საწყის მონაცემებს საკოორდინატო სისტემა მიანიჭეთ, DISTANCE პარამეტრში კი დატოვეთ auto.</translation>
    </message>
    <message>
      <source>Distances are minutes of travel.</source>
      <translation>მანძილები მგზავრობის წუთებში იზომება.</translation>
    </message>
    <message>
      <source>The field {name} holds no speed. Choose another SPEED_FIELD, or set DEFAULT_SPEED.</source>
      <translation>ველი {name} სიჩქარეებს არ შეიცავს. აირჩიეთ სხვა SPEED_FIELD ან მიუთითეთ DEFAULT_SPEED.</translation>
    </message>
    <message>
      <source>Lines without a speed, which get {speed:.6g} km/h (DEFAULT_SPEED): {count}.</source>
      <translation>სიჩქარის არმქონე ხაზები, რომლებსაც ენიჭება {speed:.6g} კმ/სთ (DEFAULT_SPEED): {count}.</translation>
    </message>
    <message>
      <source>This method measures both ways along every line, so DIRECTION_FIELD is ignored.</source>
      <translation>ეს მეთოდი ყველა ხაზზე ორივე მიმართულებით ზომავს, ამიტომ DIRECTION_FIELD არ გამოიყენება.</translation>
    </message>
    <message>
      <source>These values of {name} are no directions, and count as open both ways: {values}.</source>
      <translation>{name} ველის ეს მნიშვნელობები მიმართულებას არ აღნიშნავს და ორმხრივ მოძრაობად ითვლება: {values}.</translation>
    </message>
    <message>
      <source>One-way lines: {count}.</source>
      <translation>ცალმხრივი ხაზები: {count}.</translation>
    </message>
    <message>
      <source>Points, or a table with longitude and latitude.</source>
      <translation>წერტილები ან ცხრილი გრძედითა და განედით.</translation>
    </message>
    <message>
      <source>Only hot spots with at least this many events get an outline.</source>
      <translation>კონტური მხოლოდ იმ ცხელ წერტილებს ექნება, რომლებშიც სულ მცირე ამდენი მოვლენაა.</translation>
    </message>
    <message>
      <source>Input layer</source>
      <translation>საწყისი შრე</translation>
    </message>
    <message>
      <source>Minimum points</source>
      <translation>წერტილების მინიმუმი</translation>
    </message>
    <message>
      <source>Hot spot outlines (sample model)</source>
      <translation>ცხელი წერტილების კონტურები (მოდელის ნიმუში)</translation>
    </message>
    <message>
      <source>Sample models</source>
      <translation>მოდელების ნიმუშები</translation>
    </message>
    <message>
      <source>Hot spots, then a filter, then outlines</source>
      <translation>ცხელი წერტილები, შემდეგ ფილტრი, შემდეგ კონტურები</translation>
    </message>
    <message>
      <source>Finds hot spots, keeps those with enough events, and draws an outline round each. To adapt it, open models/hot_spots.model3 from the plugin's folder in the model designer, and save a copy.</source>
      <translation>პოულობს ცხელ წერტილებს, ტოვებს მათ, რომლებშიც საკმარისი მოვლენაა, და თითოეულს კონტურს შემოავლებს. თქვენს ამოცანაზე მოსარგებად მოდელების დიზაინერში გახსენით models/hot_spots.model3 მოდულის საქაღალდიდან და შეინახეთ მისი ასლი.</translation>
    </message>
    <message>
      <source>Significant clusters: {count}. The most likely has {observed} cases where {expected} were expected: a relative risk of {risk} (p = {p}).</source>
      <translation>სტატისტიკურად მნიშვნელოვანი კლასტერები: {count}. ყველაზე სავარაუდოში {observed} შემთხვევაა, მოსალოდნელი კი იყო {expected}: ფარდობითი რისკია {risk} (p = {p}).</translation>
    </message>
    <message>
      <source>No cluster is significant: chance could well give the most likely one (p = {p}).</source>
      <translation>არცერთი კლასტერი არ არის სტატისტიკურად მნიშვნელოვანი: ყველაზე სავარაუდოც კი შეიძლება შემთხვევით გაჩენილიყო (p = {p}).</translation>
    </message>
    <message>
      <source>The cases were compared with {count} random maps on which everyone in '{field}' has the same risk.</source>
      <translation>შემთხვევები შედარდა {count} შემთხვევით რუკას, რომლებზეც ველში „{field}“ აღრიცხულ ყველა ადამიანს ერთნაირი რისკი აქვს.</translation>
    </message>
    <message>
      <source>The cases were compared with {count} random maps on which they swap places with those in '{field}'.</source>
      <translation>შემთხვევები შედარდა {count} შემთხვევით რუკას, რომლებზეც ისინი ადგილებს უცვლის ველში „{field}“ აღრიცხულებს.</translation>
    </message>
    <message>
      <source>The cases were compared with {count} random maps on which they swap their times in '{field}'.</source>
      <translation>შემთხვევები შედარდა {count} შემთხვევით რუკას, რომლებზეც მათი დროები (ველი „{field}“) ერთმანეთშია გადანაცვლებული.</translation>
    </message>
    <message>
      <source>Each row counts as one case.</source>
      <translation>ყოველი სტრიქონი ერთ შემთხვევად ითვლება.</translation>
    </message>
    <message>
      <source>Time runs in steps of {step}, and a cluster lasts at most {longest} (unit: {unit}).</source>
      <translation>დროის ბიჯია {step}, კლასტერის უდიდესი ხანგრძლივობა კი {longest} (ერთეული: {unit}).</translation>
    </message>
    <message>
      <source>Cases</source>
      <translation>შემთხვევები</translation>
    </message>
    <message>
      <source>Cases in clusters</source>
      <translation>შემთხვევები კლასტერებში</translation>
    </message>
    <message>
      <source>Cluster</source>
      <translation>კლასტერი</translation>
    </message>
    <message>
      <source>Expected</source>
      <translation>მოსალოდნელი</translation>
    </message>
    <message>
      <source>Relative risk</source>
      <translation>ფარდობითი რისკი</translation>
    </message>
    <message>
      <source>P-value</source>
      <translation>P-მნიშვნელობა</translation>
    </message>
    <message>
      <source>Radius</source>
      <translation>რადიუსი</translation>
    </message>
    <message>
      <source>First case</source>
      <translation>პირველი შემთხვევა</translation>
    </message>
    <message>
      <source>Last case</source>
      <translation>ბოლო შემთხვევა</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>ჯგუფი</translation>
    </message>
    <message>
      <source>The relative risk is the risk inside a cluster, divided by the risk outside it.</source>
      <translation>ფარდობითი რისკი არის კლასტერის შიგნით არსებული რისკი, გაყოფილი მის გარეთ არსებულ რისკზე.</translation>
    </message>
    <message>
      <source>A circle is only where the search looked: the true cluster may have another shape.</source>
      <translation>წრე მხოლოდ ძებნის არეს აჩვენებს: ნამდვილ კლასტერს შეიძლება სხვა ფორმა ჰქონდეს.</translation>
    </message>
    <message>
      <source>The first {shown} of {count} are shown.</source>
      <translation>ნაჩვენებია პირველი {shown} (სულ {count}).</translation>
    </message>
    <message>
      <source>Points, or a table with coordinates. Lines and polygons count at their centroids.</source>
      <translation>წერტილები ან ცხრილი კოორდინატებით. ხაზებისა და პოლიგონების ნაცვლად მათი ცენტროიდები აიღება.</translation>
    </message>
    <message>
      <source>auto: metres on the ground, by the quickest accurate way. geodesic: metres on the ellipsoid, always. layer: the coordinates as they are, with every distance in layer units.</source>
      <translation>auto: მეტრები დედამიწის ზედაპირზე, უსწრაფესი ზუსტი ხერხით. geodesic: ყოველთვის მეტრები ელიფსოიდზე. layer: კოორდინატები უცვლელად გამოიყენება და ყველა მანძილი შრის ერთეულებშია.</translation>
    </message>
    <message>
      <source>For a table without geometry. Columns named like longitude and latitude are found by themselves.</source>
      <translation>გეომეტრიის არმქონე ცხრილისთვის. სვეტები, რომელთა სახელებიც longitude-სა და latitude-ს ჰგავს, ავტომატურად მოიძებნება.</translation>
    </message>
    <message>
      <source>CRS of a table</source>
      <translation>ცხრილის საკოორდინატო სისტემა</translation>
    </message>
    <message>
      <source>X or longitude column of a table</source>
      <translation>ცხრილის X-ის ან გრძედის სვეტი</translation>
    </message>
    <message>
      <source>Y or latitude column of a table</source>
      <translation>ცხრილის Y-ის ან განედის სვეტი</translation>
    </message>
    <message>
      <source>For an input that has no CRS. Longitude and latitude default to EPSG:4326.</source>
      <translation>საწყისი მონაცემებისთვის, რომლებსაც საკოორდინატო სისტემა არ აქვს. გრძედისა და განედისთვის ნაგულისხმევია EPSG:4326.</translation>
    </message>
    <message>
      <source>Measure distances in three dimensions, with the Z of the geometry as the height.</source>
      <translation>მანძილები სამ განზომილებაში იზომება, სიმაღლედ კი გეომეტრიის Z აიღება.</translation>
    </message>
    <message>
      <source>Measure distances in three dimensions, with this height or depth. Rows without one are left out.</source>
      <translation>მანძილები სამ განზომილებაში იზომება, ამ სიმაღლის ან სიღრმის გამოყენებით. სტრიქონები, რომლებსაც ის არ აქვს, გამოიტოვება.</translation>
    </message>
    <message>
      <source>1 for metres, 0.3048 for feet, and -1000 for a depth in kilometres.</source>
      <translation>მეტრებისთვის 1, ფუტებისთვის 0.3048, კილომეტრებში მოცემული სიღრმისთვის კი -1000.</translation>
    </message>
    <message>
      <source>Use Z as the height</source>
      <translation>Z-ის გამოყენება სიმაღლედ</translation>
    </message>
    <message>
      <source>Height field</source>
      <translation>სიმაღლის ველი</translation>
    </message>
    <message>
      <source>Metres for each unit of height</source>
      <translation>მეტრების რაოდენობა სიმაღლის ერთეულში</translation>
    </message>
    <message>
      <source>Name clusters by</source>
      <translation>ველი კლასტერების სახელებისთვის</translation>
    </message>
    <message>
      <source>Each cluster is named by its commonest value, such as a street.</source>
      <translation>ყოველ კლასტერს სახელად ერქმევა მასში ყველაზე ხშირი მნიშვნელობა, მაგალითად, ქუჩა.</translation>
    </message>
    <message>
      <source>In centres and outlines, numbers get their sum, mean, minimum, median and maximum, and text gets its commonest value and that value's share. They skip NULLs, and are not weighted.</source>
      <translation>ცენტრებსა და კონტურებში რიცხვებისთვის გამოითვლება ჯამი, საშუალო, მინიმუმი, მედიანა და მაქსიმუმი, ტექსტისთვის კი ყველაზე ხშირი მნიშვნელობა და მისი წილი. NULL მნიშვნელობები გამოიტოვება, წონები კი არ გამოიყენება.</translation>
    </message>
    <message>
      <source>Fields to summarise</source>
      <translation>შესაჯამებელი ველები</translation>
    </message>
    <message>
      <source>Boundary</source>
      <translation>საზღვარი</translation>
    </message>
    <message>
      <source>Polygons, in any CRS, to which the outlines are clipped.</source>
      <translation>პოლიგონები (ნებისმიერ საკოორდინატო სისტემაში), რომლებითაც კონტურები შემოიჭრება.</translation>
    </message>
    <message>
      <source>Rows with different values, such as different animals or years, never share a cluster.</source>
      <translation>განსხვავებული მნიშვნელობის მქონე სტრიქონები (მაგალითად, სხვადასხვა ცხოველი ან წელი) ერთ კლასტერში არასოდეს ხვდება.</translation>
    </message>
    <message>
      <source>Cluster each group apart</source>
      <translation>თითოეული ჯგუფის ცალკე კლასტერიზაცია</translation>
    </message>
    <message>
      <source>convex: a rubber band around the points. concave: follows their shape more closely. circle: the smallest one around them. voronoi: zones that fill the area, with no gap or overlap.</source>
      <translation>convex: თითქოს წერტილებზე შემოჭიმული რეზინი. concave: უფრო ზუსტად მიჰყვება მათ ფორმას. circle: მათი მომცველი უმცირესი წრე. voronoi: ზონები, რომლებიც ტერიტორიას ღრიჭოებისა და გადაფარვის გარეშე ავსებს.</translation>
    </message>
    <message>
      <source>Kind of outline</source>
      <translation>კონტურის სახეობა</translation>
    </message>
    <message>
      <source>The new field that holds each row's cluster. Noise, and rows without a location, get NULL.</source>
      <translation>ახალი ველი, რომელშიც ყოველი სტრიქონის კლასტერი ჩაიწერება. ხმაური და მდებარეობის არმქონე სტრიქონები იღებს NULL-ს.</translation>
    </message>
    <message>
      <source>The number of points in the row's cluster.</source>
      <translation>წერტილების რაოდენობა იმ კლასტერში, რომელსაც სტრიქონი ეკუთვნის.</translation>
    </message>
    <message>
      <source>Cluster field name</source>
      <translation>კლასტერის ველის სახელი</translation>
    </message>
    <message>
      <source>Cluster size field name</source>
      <translation>კლასტერის ზომის ველის სახელი</translation>
    </message>
    <message>
      <source>Time field</source>
      <translation>დროის ველი</translation>
    </message>
    <message>
      <source>Where the date and the time of day are in two fields: the one with 14:05, 2:05 PM or 1405.</source>
      <translation>თუ თარიღი და დღის დრო ორ სხვადასხვა ველშია: ის ველი, რომელშიც წერია 14:05, 2:05 PM ან 1405.</translation>
    </message>
    <message>
      <source>Needed only where the times could be read in two ways. Give a pattern such as dd/MM/yyyy HH:mm, MM/dd/yyyy or %d.%m.%y. For numbers, give seconds or milliseconds (since 1970, or since any start), or days (as a spreadsheet counts them).</source>
      <translation>საჭიროა მხოლოდ მაშინ, როცა დროის წაკითხვა ორგვარად შეიძლება. მიუთითეთ შაბლონი, მაგალითად, dd/MM/yyyy HH:mm, MM/dd/yyyy ან %d.%m.%y. რიცხვებისთვის მიუთითეთ seconds ან milliseconds (წამები ან მილიწამები 1970 წლიდან ან ნებისმიერი საწყისი მომენტიდან), ან days (დღეები, როგორც მათ ელექტრონული ცხრილი ითვლის).</translation>
    </message>
    <message>
      <source>Time of day field</source>
      <translation>დღის დროის ველი</translation>
    </message>
    <message>
      <source>Format of the times</source>
      <translation>დროის ფორმატი</translation>
    </message>
    <message>
      <source>Unit of time</source>
      <translation>დროის ერთეული</translation>
    </message>
    <message>
      <source>A weight of 3 counts as three points on one spot. Rows with a NULL or negative weight are left out.</source>
      <translation>წონა 3 ერთ ადგილას მდებარე სამ წერტილად ითვლება. სტრიქონები, რომელთა წონა NULL ან უარყოფითია, გამოიტოვება.</translation>
    </message>
    <message>
      <source>Weight field</source>
      <translation>წონის ველი</translation>
    </message>
    <message>
      <source>Numeric fields in which a cluster's points should be alike. Rows with a NULL in one are left out.</source>
      <translation>რიცხვითი ველები, რომელთა მიხედვითაც კლასტერის წერტილები ერთმანეთს უნდა ჰგავდეს. სტრიქონები, რომლებსაც რომელიმე მათგანში NULL აქვს, გამოიტოვება.</translation>
    </message>
    <message>
      <source>At 0, only location counts; at 100, only the attributes. They are standardised, so units do not matter.</source>
      <translation>თუ 0-ია, მხოლოდ მდებარეობა ითვლება; თუ 100-ია, მხოლოდ ატრიბუტები. ისინი სტანდარტიზდება, ამიტომ ერთეულებს მნიშვნელობა არ აქვს.</translation>
    </message>
    <message>
      <source>Attributes to cluster by</source>
      <translation>ატრიბუტები კლასტერიზაციისთვის</translation>
    </message>
    <message>
      <source>Share of the attributes (%)</source>
      <translation>ატრიბუტების წილი (%)</translation>
    </message>
    <message>
      <source>The same seed always gives the same result. Another seed may find another, equally good one.</source>
      <translation>ერთი და იგივე რიცხვი ყოველთვის ერთსა და იმავე შედეგს იძლევა. სხვა რიცხვმა შეიძლება განსხვავებული, მაგრამ ასეთივე კარგი შედეგი მოგცეთ.</translation>
    </message>
    <message>
      <source>Random seed</source>
      <translation>შემთხვევითობის საწყისი რიცხვი</translation>
    </message>
    <message>
      <source>auto: the input's own polygons, joined; or convex for points.</source>
      <translation>auto: საწყისი მონაცემების გაერთიანებული პოლიგონები; წერტილებისთვის კი convex.</translation>
    </message>
    <message>
      <source>How often chance alone may be taken for a finding. 0.05 is one time in 20.</source>
      <translation>რამდენად ხშირად შეიძლება უბრალო შემთხვევითობა აღმოჩენად ჩაითვალოს. 0.05 ნიშნავს 20-დან ერთხელ.</translation>
    </message>
    <message>
      <source>Significance level</source>
      <translation>მნიშვნელოვნების დონე</translation>
    </message>
    <message>
      <source>No hot spots can be found among fewer than {least} distinct places, and there are {count}.</source>
      <translation>ცხელი წერტილების საპოვნელად საჭიროა სულ მცირე {least} განსხვავებული ადგილი, აქ კი არის {count}.</translation>
    </message>
    <message>
      <source>No hot spots: no place has clearly more events than its surroundings, beyond what chance explains. To group the points all the same, use DBSCAN.</source>
      <translation>ცხელი წერტილები არ არის: არცერთ ადგილას მოვლენები შემოგარენზე იმდენად მეტი არ არის, რომ შემთხვევითობით ვერ აიხსნას. თუ წერტილების დაჯგუფება მაინც გსურთ, გამოიყენეთ DBSCAN.</translation>
    </message>
    <message>
      <source>Hot spots found: {count}.</source>
      <translation>ნაპოვნი ცხელი წერტილები: {count}.</translation>
    </message>
    <message>
      <source>The strongest {count} are kept.</source>
      <translation>დატოვებულია {count} ყველაზე ძლიერი.</translation>
    </message>
    <message>
      <source>They hold {share:.0%} of the events.</source>
      <translation>მათზე მოდის მოვლენების {share:.0%}.</translation>
    </message>
    <message>
      <source>The strongest has {count} events, {ratio} times what its surroundings would give it.</source>
      <translation>ყველაზე ძლიერში {count} მოვლენაა, {ratio}-ჯერ მეტი, ვიდრე შემოგარენის მიხედვით იქნებოდა მოსალოდნელი.</translation>
    </message>
    <message>
      <source>Events before {time}: {before}. From then on: {after}.</source>
      <translation>გამყოფი მომენტია {time}. მოვლენები მანამდე: {before}. ამ მომენტიდან: {after}.</translation>
    </message>
    <message>
      <source>Hot spots whose share is rising: {rising}. Falling: {falling}.</source>
      <translation>ცხელი წერტილები, რომელთა წილი იზრდება: {rising}. მცირდება: {falling}.</translation>
    </message>
    <message>
      <source>Hot spots that are mostly one place: {spots}. Check that it is a real address, and not where events without a known location were put.</source>
      <translation>ცხელი წერტილები, რომლებიც ძირითადად ერთი ადგილისგან შედგება: {spots}. შეამოწმეთ, რომ ეს ნამდვილი მისამართია და არა ადგილი, სადაც უცნობი მდებარეობის მოვლენები დაიტანეს.</translation>
    </message>
    <message>
      <source>none</source>
      <translation>არცერთი</translation>
    </message>
    <message>
      <source>Events</source>
      <translation>მოვლენები</translation>
    </message>
    <message>
      <source>Hot spots</source>
      <translation>ცხელი წერტილები</translation>
    </message>
    <message>
      <source>In hot spots</source>
      <translation>ცხელ წერტილებში</translation>
    </message>
    <message>
      <source>Ratio</source>
      <translation>შეფარდება</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>წილი</translation>
    </message>
    <message>
      <source>Expected is what the same ground would hold at the density of its surroundings, and the ratio is how many times that it does hold. The rank goes by the events beyond those expected. p is about the chance of so strong a spot anywhere on a map that has none.</source>
      <translation>„მოსალოდნელი“ აჩვენებს, რამდენი მოვლენა იქნებოდა იმავე ტერიტორიაზე შემოგარენის სიმჭიდროვისას, „შეფარდება“ კი — რამდენჯერ მეტია სინამდვილეში. რანგი მოსალოდნელზე ჭარბი მოვლენების რაოდენობით განისაზღვრება. p დაახლოებით იმის ალბათობაა, რომ ასეთი ძლიერი ცხელი წერტილი სადმე გაჩნდეს რუკაზე, რომელზეც სინამდვილეში არცერთი არ არის.</translation>
    </message>
    <message>
      <source>rising</source>
      <translation>იზრდება</translation>
    </message>
    <message>
      <source>falling</source>
      <translation>მცირდება</translation>
    </message>
    <message>
      <source>steady</source>
      <translation>სტაბილურია</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>მანამდე</translation>
    </message>
    <message>
      <source>After</source>
      <translation>შემდეგ</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>ცვლილება</translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>ტენდენცია</translation>
    </message>
    <message>
      <source>Steady means that the spot's share of all events changed no more than usual ups and downs explain.</source>
      <translation>„სტაბილურია“ ნიშნავს, რომ ცხელი წერტილის წილი ყველა მოვლენაში იმაზე მეტად არ შეცვლილა, ვიდრე ჩვეულებრივი რყევით აიხსნება.</translation>
    </message>
    <message>
      <source>Trends</source>
      <translation>ტენდენციები</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>სახელი</translation>
    </message>
    <message>
      <source>Without a correction, chance alone would make about {count} spots.</source>
      <translation>შესწორების გარეშე მხოლოდ შემთხვევითობა დაახლოებით {count} ცხელ ან ცივ წერტილს გააჩენდა.</translation>
    </message>
    <message>
      <source>So few permutations can hide a small spot. Leave PERMUTATIONS empty.</source>
      <translation>ასე ცოტა გადანაცვლებით პატარა ცხელი ან ცივი წერტილი შეიძლება შეუმჩნეველი დარჩეს. PERMUTATIONS ცარიელი დატოვეთ.</translation>
    </message>
    <message>
      <source>Points outside the BOUNDARY, which are left out: {count}.</source>
      <translation>საზღვრის (BOUNDARY) გარეთ მდებარე წერტილები, რომლებიც გამოიტოვება: {count}.</translation>
    </message>
    <message>
      <source>Of {count} rows, {spots} stand out more than chance explains.</source>
      <translation>{count} სტრიქონიდან {spots} იმაზე მეტად გამოირჩევა, ვიდრე შემთხვევითობით აიხსნება.</translation>
    </message>
    <message>
      <source>Of {count} hexagons, {spots} stand out more than chance explains.</source>
      <translation>{count} ექვსკუთხედიდან {spots} იმაზე მეტად გამოირჩევა, ვიდრე შემთხვევითობით აიხსნება.</translation>
    </message>
    <message>
      <source>Each row's neighbourhood was compared with the values of '{field}' shuffled over the map.</source>
      <translation>ყოველი სტრიქონის სამეზობლო შედარდა „{field}“ ველის მნიშვნელობებს, რომლებიც რუკაზე შემთხვევითად გადანაცვლდა.</translation>
    </message>
    <message>
      <source>Each hexagon's neighbourhood was compared with the counts shuffled over the map.</source>
      <translation>ყოველი ექვსკუთხედის სამეზობლო შედარდა რაოდენობებს, რომლებიც რუკაზე შემთხვევითად გადანაცვლდა.</translation>
    </message>
    <message>
      <source>Neighbours lie within {distance}. Their usual number is {count}.</source>
      <translation>მეზობლებამდე მანძილი არის არაუმეტეს {distance}. მათი ტიპური რაოდენობაა {count}.</translation>
    </message>
    <message>
      <source>Neighbours are the nearest ones. Their usual number is {count}.</source>
      <translation>მეზობლებად უახლოესი ობიექტები ითვლება. მათი ტიპური რაოდენობაა {count}.</translation>
    </message>
    <message>
      <source>Neighbours touch each other. Their usual number is {count}.</source>
      <translation>მეზობლები ერთმანეთს ეხება. მათი ტიპური რაოდენობაა {count}.</translation>
    </message>
    <message>
      <source>The hexagons are {size} across, and cover the BOUNDARY.</source>
      <translation>ექვსკუთხედების სიგანეა {size} და ისინი საზღვრის (BOUNDARY) შიგნით მთელ ტერიტორიას ფარავს.</translation>
    </message>
    <message>
      <source>The hexagons are {size} across, and cover only the ground between the points.</source>
      <translation>ექვსკუთხედების სიგანეა {size} და ისინი მხოლოდ წერტილებს შორის ტერიტორიას ფარავს.</translation>
    </message>
    <message>
      <source>Places without a neighbour, which were given the nearest: {count}.</source>
      <translation>მეზობლის არმქონე ადგილები, რომლებსაც მეზობლად უახლოესი ადგილი მიეცა: {count}.</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>სტრიქონები</translation>
    </message>
    <message>
      <source>Hexagons</source>
      <translation>ექვსკუთხედები</translation>
    </message>
    <message>
      <source>Moran's I</source>
      <translation>მორანის I</translation>
    </message>
    <message>
      <source>Moran's I is near 0 on a map with no pattern, and nears 1 as neighbours become alike.</source>
      <translation>მორანის I 0-თან ახლოსაა, თუ რუკაზე კანონზომიერება არ არის, და მით უფრო უახლოვდება 1-ს, რაც უფრო ჰგავს მეზობლები ერთმანეთს.</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>სახეობა</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>საშუალო</translation>
    </message>
    <message>
      <source>Mean of the map</source>
      <translation>რუკის საშუალო</translation>
    </message>
    <message>
      <source>Lowest q-value</source>
      <translation>უმცირესი q-მნიშვნელობა</translation>
    </message>
    <message>
      <source>Fixes</source>
      <translation>ფიქსაციები</translation>
    </message>
    <message>
      <source>Stops</source>
      <translation>გაჩერებები</translation>
    </message>
    <message>
      <source>Sites</source>
      <translation>ადგილები</translation>
    </message>
    <message>
      <source>Fixes in stops</source>
      <translation>ფიქსაციები გაჩერებებში</translation>
    </message>
    <message>
      <source>Track</source>
      <translation>ტრეკი</translation>
    </message>
    <message>
      <source>Tracked</source>
      <translation>დაკვირვების დრო</translation>
    </message>
    <message>
      <source>In stops</source>
      <translation>გაჩერებებში</translation>
    </message>
    <message>
      <source>Longest gap</source>
      <translation>უგრძესი წყვეტა</translation>
    </message>
    <message>
      <source>A stop goes on through a time without fixes of up to the longest gap.</source>
      <translation>გაჩერება ფიქსაციების გარეშეც გრძელდება, თუ ეს დრო უგრძეს წყვეტას არ აღემატება.</translation>
    </message>
    <message>
      <source>Time of each track</source>
      <translation>თითოეული ტრეკის დრო</translation>
    </message>
    <message>
      <source>Site</source>
      <translation>ადგილი</translation>
    </message>
    <message>
      <source>Visits</source>
      <translation>ვიზიტები</translation>
    </message>
    <message>
      <source>Tracks</source>
      <translation>ტრეკები</translation>
    </message>
    <message>
      <source>Total time</source>
      <translation>ჯამური დრო</translation>
    </message>
    <message>
      <source>Mean visit</source>
      <translation>ვიზიტის საშუალო დრო</translation>
    </message>
    <message>
      <source>Sites with the most time</source>
      <translation>ადგილები, სადაც ყველაზე მეტი დროა გატარებული</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>რანგი</translation>
    </message>
    <message>
      <source>HTML files (*.html)</source>
      <translation>HTML ფაილები (*.html)</translation>
    </message>
    <message>
      <source>One page with the answer, its charts and the settings.</source>
      <translation>ერთი გვერდი პასუხით, გრაფიკებითა და პარამეტრებით.</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>ანგარიში</translation>
    </message>
    <message>
      <source>There is not enough free memory for this run. Close other programs, or use fewer rows.</source>
      <translation>ამ გაშვებისთვის თავისუფალი მეხსიერება საკმარისი არ არის. დახურეთ სხვა პროგრამები ან გამოიყენეთ ნაკლები სტრიქონი.</translation>
    </message>
    <message>
      <source>it has no meaning together with ATTRIBUTES. Leave one of them empty</source>
      <translation>მას ATTRIBUTES პარამეტრთან ერთად აზრი არ აქვს. ერთ-ერთი ცარიელი დატოვეთ</translation>
    </message>
    <message>
      <source>Set either USE_Z or HEIGHT_FIELD, not both.</source>
      <translation>მიუთითეთ ან USE_Z, ან HEIGHT_FIELD, მაგრამ არა ორივე.</translation>
    </message>
    <message>
      <source>it must not be 0</source>
      <translation>არ უნდა იყოს 0</translation>
    </message>
    <message>
      <source>No field is named like a time. Set DATETIME_FIELD to the one that holds it: {names}.</source>
      <translation>არცერთი ველის სახელი დროზე არ მიუთითებს. DATETIME_FIELD პარამეტრში აირჩიეთ ველი, რომელიც დროს შეიცავს: {names}.</translation>
    </message>
    <message>
      <source>there are no fields</source>
      <translation>ველები არ არის</translation>
    </message>
    <message>
      <source>DBSCAN</source>
      <translation>DBSCAN</translation>
    </message>
    <message>
      <source>cluster,density,hot spot,hotspot,stops,noise</source>
      <translation>cluster,density,hot spot,hotspot,stops,noise,კლასტერი,სიმჭიდროვე,ცხელი წერტილი,კერა,გაჩერებები,ხმაური</translation>
    </message>
    <message>
      <source>Finds dense areas of any shape, and leaves scattered points as noise. Use it when you can say how close points must be to belong together.
A point with enough points within the search distance is a core point. Core points within that distance of each other form a cluster, so a cluster can be much wider than the distance. Other points within reach of a core point join its cluster as border points. CLUSTER_ROLE says which is which.
If nearly all is noise, raise the distance or lower the minimum. If all is one cluster, do the opposite.</source>
      <translation>პოულობს ნებისმიერი ფორმის მჭიდრო არეებს, გაფანტულ წერტილებს კი ხმაურად ტოვებს. გამოიყენეთ, როცა იცით, რამდენად ახლოს უნდა იყოს წერტილები, რომ ერთ ჯგუფს ეკუთვნოდეს.
წერტილი, რომელსაც ძებნის მანძილის ფარგლებში საკმარისი წერტილი აქვს, ბირთვის წერტილია. ერთმანეთისგან ამ მანძილის ფარგლებში მდებარე ბირთვის წერტილები კლასტერს ქმნის, ამიტომ კლასტერი შეიძლება ამ მანძილზე ბევრად განიერი იყოს. სხვა წერტილები, რომლებსაც ბირთვის წერტილი სწვდება, მის კლასტერს სასაზღვრო წერტილებად უერთდება. რომელი რომელია, ამას CLUSTER_ROLE აჩვენებს.
თუ თითქმის ყველაფერი ხმაურია, გაზარდეთ მანძილი ან შეამცირეთ მინიმუმი. თუ ყველაფერი ერთი კლასტერია, პირიქით მოიქეცით.</translation>
    </message>
    <message>
      <source>Search distance</source>
      <translation>ძებნის მანძილი</translation>
    </message>
    <message>
      <source>Points at most this far apart are neighbours. For street crime, try the length of a block. Left empty, it is chosen from the points, and the log says how. Along a network with speeds, it is minutes.</source>
      <translation>წერტილები, რომელთა შორის მანძილი ამას არ აღემატება, მეზობლებია. ქუჩის დანაშაულისთვის სცადეთ კვარტალის სიგრძე. თუ ცარიელია, წერტილების მიხედვით შეირჩევა, ჟურნალში კი ჩაიწერება, როგორ. სიჩქარეების მქონე ქსელზე იზომება წუთებში.</translation>
    </message>
    <message>
      <source>Minimum points within that distance</source>
      <translation>წერტილების მინიმუმი ამ მანძილის ფარგლებში</translation>
    </message>
    <message>
      <source>How many points, itself included, make a point a core point. Raise it for fewer, denser clusters. Left empty, it is 5, or is chosen along with an empty search distance.</source>
      <translation>რამდენი წერტილია საჭირო, თავად მისი ჩათვლით, რომ წერტილი ბირთვის წერტილად ჩაითვალოს. ნაკლები და უფრო მჭიდრო კლასტერისთვის გაზარდეთ. თუ ცარიელია, აიღება 5, ხოლო თუ ძებნის მანძილიც ცარიელია, მასთან ერთად შეირჩევა.</translation>
    </message>
    <message>
      <source>Treat border points as noise (DBSCAN*)</source>
      <translation>სასაზღვრო წერტილების ხმაურად ჩათვლა (DBSCAN*)</translation>
    </message>
    <message>
      <source>Clusters then hold only core points.</source>
      <translation>ამ შემთხვევაში კლასტერებში მხოლოდ ბირთვის წერტილები რჩება.</translation>
    </message>
    <message>
      <source>Search distance used</source>
      <translation>გამოყენებული ძებნის მანძილი</translation>
    </message>
    <message>
      <source>Minimum used</source>
      <translation>გამოყენებული მინიმუმი</translation>
    </message>
    <message>
      <source>A point's k-distance is the radius that holds {count} points, itself included.</source>
      <translation>წერტილის k-მანძილი არის რადიუსი, რომელშიც {count} წერტილი ექცევა, თავად მისი ჩათვლით.</translation>
    </message>
    <message>
      <source>Points at or below the line are core points.</source>
      <translation>ხაზზე ან მის ქვემოთ მდებარე წერტილები ბირთვის წერტილებია.</translation>
    </message>
    <message>
      <source>The curve takes no account of weights or times.</source>
      <translation>მრუდი წონებსა და დროს არ ითვალისწინებს.</translation>
    </message>
    <message>
      <source>The knee is at {distance}.</source>
      <translation>მუხლის შესაბამისი მანძილია {distance}.</translation>
    </message>
    <message>
      <source>Raise the search distance (EPS), or lower the minimum number of points (MIN_SIZE).</source>
      <translation>გაზარდეთ ძებნის მანძილი (EPS) ან შეამცირეთ წერტილების მინიმუმი (MIN_SIZE).</translation>
    </message>
    <message>
      <source>Raise the minimum number of points (MIN_SIZE), or leave both it and EPS empty.</source>
      <translation>გაზარდეთ წერტილების მინიმუმი (MIN_SIZE) ან ისიც და EPS-იც ცარიელი დატოვეთ.</translation>
    </message>
    <message>
      <source>To split it, lower the search distance (EPS), or raise the minimum number of points (MIN_SIZE).</source>
      <translation>მის დასაყოფად შეამცირეთ ძებნის მანძილი (EPS) ან გაზარდეთ წერტილების მინიმუმი (MIN_SIZE).</translation>
    </message>
    <message>
      <source>Districts of equal load</source>
      <translation>თანაბარი დატვირთვის ოლქები</translation>
    </message>
    <message>
      <source>Districts</source>
      <translation>ოლქები</translation>
    </message>
    <message>
      <source>cluster,districts,redistricting,equal population,territory,territories,contiguous,balanced,zones,polygons</source>
      <translation>cluster,districts,redistricting,equal population,territory,territories,contiguous,balanced,zones,polygons,კლასტერი,ოლქები,უბნები,ოლქებად დაყოფა,თანაბარი მოსახლეობა,ტერიტორია,ტერიტორიები,მომიჯნავე,დაბალანსებული,ზონები,პოლიგონები</translation>
    </message>
    <message>
      <source>Divides polygons or points into compact districts with the same population, or the same number of rows. Every district is in one piece.
No district differs from an equal share by more than the tolerance. If that cannot be done, the run is refused, and says which rows are too heavy and what to change. Another random seed gives another plan.
An island counts as a neighbour of the nearest polygon. For zones around depots, or with a capacity, use Balanced zones.</source>
      <translation>ყოფს პოლიგონებს ან წერტილებს კომპაქტურ ოლქებად, რომლებსაც თანაბარი მოსახლეობა ან სტრიქონების თანაბარი რაოდენობა აქვს. ყოველი ოლქი ერთიანია.
არცერთი ოლქი თანაბარი წილისგან დასაშვებ გადახრაზე მეტად არ განსხვავდება. თუ ეს შეუძლებელია, ხელსაწყო ჩერდება და გეუბნებათ, რომელი სტრიქონებია მეტისმეტად მძიმე და რა უნდა შეცვალოთ. შემთხვევითობის სხვა საწყისი რიცხვი სხვა დაყოფას იძლევა.
კუნძული უახლოესი პოლიგონის მეზობლად ითვლება. საწყობების გარშემო ან მოცემული ტევადობის ზონებისთვის გამოიყენეთ „დაბალანსებული ზონები“.</translation>
    </message>
    <message>
      <source>What the districts share equally, such as people. Leave it empty to share the rows. Rows with a NULL or negative weight are left out.</source>
      <translation>რა უნდა განაწილდეს ოლქებს შორის თანაბრად, მაგალითად, მოსახლეობა. სტრიქონების გასანაწილებლად დატოვეთ ცარიელი. სტრიქონები, რომელთა წონა NULL ან უარყოფითია, გამოიტოვება.</translation>
    </message>
    <message>
      <source>How far a district may be above or below an equal share. More gives simpler shapes.</source>
      <translation>რამდენით შეიძლება ოლქი თანაბარ წილს აღემატებოდეს ან ჩამორჩებოდეს. მეტი მნიშვნელობა უფრო მარტივ ფორმებს იძლევა.</translation>
    </message>
    <message>
      <source>Number of districts</source>
      <translation>ოლქების რაოდენობა</translation>
    </message>
    <message>
      <source>How many districts to make.</source>
      <translation>რამდენი ოლქი შეიქმნას.</translation>
    </message>
    <message>
      <source>Tolerance (%)</source>
      <translation>დასაშვები გადახრა (%)</translation>
    </message>
    <message>
      <source>Largest deviation from an equal share (%)</source>
      <translation>უდიდესი გადახრა თანაბარი წილიდან (%)</translation>
    </message>
    <message>
      <source>An equal share is {share}. The district that is furthest from it is {deviation:.3g}% off.</source>
      <translation>თანაბარი წილია {share}. მისგან ყველაზე განსხვავებული ოლქის გადახრაა {deviation:.3g}%.</translation>
    </message>
    <message>
      <source>Largest deviation</source>
      <translation>უდიდესი გადახრა</translation>
    </message>
    <message>
      <source>Rows that are too heavy for this tolerance, with their loads: {rows}.</source>
      <translation>სტრიქონები, რომლებიც ამ დასაშვები გადახრისთვის მეტისმეტად მძიმეა, და მათი დატვირთვები: {rows}.</translation>
    </message>
    <message>
      <source>Choose a number of clusters (elbow)</source>
      <translation>კლასტერების რაოდენობის შერჩევა (იდაყვის მეთოდი)</translation>
    </message>
    <message>
      <source>cluster,kmeans,elbow,how many,optimal k,inertia,silhouette,pseudo-f,parameter</source>
      <translation>cluster,kmeans,elbow,how many,optimal k,inertia,silhouette,pseudo-f,parameter,კლასტერი,k-საშუალო,იდაყვი,რამდენი,ოპტიმალური k,ინერცია,სილუეტი,ფსევდო-f,პარამეტრი</translation>
    </message>
    <message>
      <source>Suggests how many clusters to ask k-means for. It tries every number up to a limit, and finds the elbow: the number after which more clusters improve the fit little.
The report also charts the silhouette and pseudo-F. Where they peak at the elbow, the choice is clear. There is a suggestion even for evenly spread points; a silhouette under 0.5 shows that it is weak.
In a model, feed the suggested number to k-means or any other tool that takes a number of clusters.</source>
      <translation>გირჩევთ, რამდენი კლასტერი მიუთითოთ k-საშუალოების მეთოდში. ცდის ყველა რაოდენობას მოცემულ ზღვრამდე და პოულობს იდაყვს: რაოდენობას, რომლის შემდეგაც კლასტერების დამატება შედეგს უმნიშვნელოდ აუმჯობესებს.
ანგარიშში სილუეტისა და ფსევდო-F-ის გრაფიკებიც არის. თუ მათი პიკი იდაყვს ემთხვევა, არჩევანი ნათელია. რეკომენდაციას თანაბრად განაწილებული წერტილებისთვისაც მიიღებთ; 0.5-ზე ნაკლები სილუეტი აჩვენებს, რომ ის სუსტია.
მოდელში რეკომენდებული რაოდენობა გადაეცით k-საშუალოების მეთოდს ან ნებისმიერ სხვა ხელსაწყოს, რომელსაც კლასტერების რაოდენობა სჭირდება.</translation>
    </message>
    <message>
      <source>Set it well above the number that you expect. Each number costs one run of k-means.</source>
      <translation>მიუთითეთ მოსალოდნელზე საგრძნობლად მეტი. ყოველი რაოდენობისთვის k-საშუალოების მეთოდი ერთხელ სრულდება.</translation>
    </message>
    <message>
      <source>Most clusters to try</source>
      <translation>საცდელი კლასტერების უდიდესი რაოდენობა</translation>
    </message>
    <message>
      <source>Suggested number of clusters</source>
      <translation>კლასტერების რეკომენდებული რაოდენობა</translation>
    </message>
    <message>
      <source>A row for each number tried, with CLUSTERS, INERTIA, SILHOUETTE and PSEUDO_F.</source>
      <translation>თითო სტრიქონი ყოველი ნაცადი რაოდენობისთვის, ველებით CLUSTERS, INERTIA, SILHOUETTE და PSEUDO_F.</translation>
    </message>
    <message>
      <source>Numbers tried</source>
      <translation>ნაცადი რაოდენობები</translation>
    </message>
    <message>
      <source>Suggested number of clusters: {count}.</source>
      <translation>კლასტერების რეკომენდებული რაოდენობა: {count}.</translation>
    </message>
    <message>
      <source>Inertia is the sum of the squared distances to the centres. The elbow is where each further cluster stops taking a large share off it.</source>
      <translation>ინერცია ცენტრებამდე მანძილების კვადრატების ჯამია. იდაყვი ის ადგილია, რომლის შემდეგაც ყოველი ახალი კლასტერი მას საგრძნობლად აღარ ამცირებს.</translation>
    </message>
    <message>
      <source>How much nearer points are to their own cluster than to the next. Higher is better.</source>
      <translation>რამდენად უფრო ახლოსაა წერტილები საკუთარ კლასტერთან, ვიდრე მეზობელთან. რაც მეტია, მით უკეთესია.</translation>
    </message>
    <message>
      <source>The spread between clusters against the spread within them. Look for a peak.</source>
      <translation>კლასტერებს შორის გაფანტულობის შეფარდება მათ შიგნით გაფანტულობასთან. მოძებნეთ პიკი.</translation>
    </message>
    <message>
      <source>Elbow</source>
      <translation>იდაყვი</translation>
    </message>
    <message>
      <source>Inertia (% of that of one cluster)</source>
      <translation>ინერცია (ერთი კლასტერის %)</translation>
    </message>
    <message>
      <source>Silhouette</source>
      <translation>სილუეტი</translation>
    </message>
    <message>
      <source>Mean silhouette (-1 to 1)</source>
      <translation>საშუალო სილუეტი (-1-დან 1-მდე)</translation>
    </message>
    <message>
      <source>Pseudo-F</source>
      <translation>ფსევდო-F</translation>
    </message>
    <message>
      <source>What k-means finds</source>
      <translation>რას პოულობს k-საშუალოების მეთოდი</translation>
    </message>
    <message>
      <source>Inertia</source>
      <translation>ინერცია</translation>
    </message>
    <message>
      <source>Share left</source>
      <translation>დარჩენილი წილი</translation>
    </message>
    <message>
      <source>The silhouette is under 0.5, so these groups are not well apart; other numbers may serve as well.</source>
      <translation>სილუეტი 0.5-ზე ნაკლებია, ანუ ეს ჯგუფები კარგად გამიჯნული არ არის; შეიძლება სხვა რაოდენობაც ასევე გამოდგეს.</translation>
    </message>
    <message>
      <source>The suggestion is near the end of the numbers tried: raise MAX_CLUSTERS to be sure.</source>
      <translation>რეკომენდებული რაოდენობა ნაცადი დიაპაზონის ბოლოსთან ახლოსაა: დასარწმუნებლად გაზარდეთ MAX_CLUSTERS.</translation>
    </message>
    <message>
      <source>The silhouettes come from a sample of {count} points, and are good to about 0.01.</source>
      <translation>სილუეტები გამოთვლილია {count} წერტილისგან შემდგარი შერჩევით და მათი სიზუსტე დაახლოებით 0.01-ია.</translation>
    </message>
    <message>
      <source>FLAME</source>
      <translation>FLAME</translation>
    </message>
    <message>
      <source>cluster,density,fuzzy,membership,peaks,outliers</source>
      <translation>cluster,density,fuzzy,membership,peaks,outliers,კლასტერი,სიმჭიდროვე,არამკაფიო,მიკუთვნება,პიკები,ამოვარდნილი წერტილები</translation>
    </message>
    <message>
      <source>Grows a cluster around every local peak of density, and says how strongly each point belongs to it. Use it for many small, touching clusters with soft borders.
Expect one cluster for every two to three times the number of neighbours, so raise that number for larger clusters. MEMBERSHIP runs from 0 to 1. CLUSTER_ROLE is core for a cluster's peak, border for its other points, and noise for outliers and the points that lean towards them.</source>
      <translation>სიმჭიდროვის ყოველი ლოკალური პიკის გარშემო ქმნის კლასტერს და აჩვენებს, რამდენად ძლიერად ეკუთვნის მას თითოეული წერტილი. გამოიყენეთ ბევრი პატარა, მომიჯნავე კლასტერისთვის, რომლებსაც მკვეთრი საზღვრები არ აქვს.
ერთ კლასტერზე დაახლოებით ორჯერ ან სამჯერ მეტი წერტილი მოდის, ვიდრე მეზობლების რაოდენობაა, ამიტომ უფრო დიდი კლასტერებისთვის ეს რაოდენობა გაზარდეთ. MEMBERSHIP იცვლება 0-დან 1-მდე. CLUSTER_ROLE კლასტერის პიკისთვის არის core, მისი სხვა წერტილებისთვის border, ამოვარდნილი და მათკენ გადახრილი წერტილებისთვის კი noise.</translation>
    </message>
    <message>
      <source>Neighbours</source>
      <translation>მეზობლების რაოდენობა</translation>
    </message>
    <message>
      <source>A peak is denser than this many places around it. At most 250.</source>
      <translation>პიკი უფრო მჭიდროა, ვიდრე მის გარშემო მდებარე ამდენი ადგილი. მაქსიმუმ 250.</translation>
    </message>
    <message>
      <source>Outlier threshold</source>
      <translation>ამოვარდნილი წერტილების ზღურბლი</translation>
    </message>
    <message>
      <source>How many standard deviations below the mean an outlier's log density lies. Raise it for less noise, above all on points that lie on a regular grid.</source>
      <translation>რამდენი სტანდარტული გადახრით ჩამორჩება საშუალოს ამოვარდნილი წერტილის სიმჭიდროვის ლოგარითმი. ხმაურის შესამცირებლად გაზარდეთ, განსაკუთრებით თუ წერტილები რეგულარულ ბადეზეა განლაგებული.</translation>
    </message>
    <message>
      <source>FLAME cannot finish on these points, as a very large area has no peak of density. Try other NEIGHBORS, or use adaptive density.</source>
      <translation>FLAME ამ წერტილებზე გამოთვლას ვერ ასრულებს, რადგან ძალიან დიდ არეს სიმჭიდროვის პიკი არ აქვს. სცადეთ NEIGHBORS პარამეტრის სხვა მნიშვნელობა ან გამოიყენეთ ადაპტური სიმჭიდროვე.</translation>
    </message>
    <message>
      <source>Raise the outlier threshold (OUTLIER_THRESHOLD).</source>
      <translation>გაზარდეთ ამოვარდნილი წერტილების ზღურბლი (OUTLIER_THRESHOLD).</translation>
    </message>
    <message>
      <source>FLAME takes every local peak, however slight. Raise NEIGHBORS, or use adaptive density.</source>
      <translation>FLAME ყველა ლოკალურ პიკს იღებს, თუნდაც უმნიშვნელოს. გაზარდეთ NEIGHBORS ან გამოიყენეთ ადაპტური სიმჭიდროვე.</translation>
    </message>
    <message>
      <source>To split it, lower the number of neighbours (NEIGHBORS).</source>
      <translation>მის დასაყოფად შეამცირეთ მეზობლების რაოდენობა (NEIGHBORS).</translation>
    </message>
    <message>
      <source>FOREL (fixed radius)</source>
      <translation>FOREL (ფიქსირებული რადიუსი)</translation>
    </message>
    <message>
      <source>cluster,radius,coverage,walking distance,thin,markers,centres,centers</source>
      <translation>cluster,radius,coverage,walking distance,thin,markers,centres,centers,კლასტერი,რადიუსი,დაფარვა,ფეხით სავალი მანძილი,გამეჩხერება,მარკერები,ცენტრები</translation>
    </message>
    <message>
      <source>Covers the points with circles of one radius, so that every point is within that distance of its centre. Use it to place stops or collection points within walking distance.
Each circle moves to the middle of the points in it until it settles, and takes them. Early circles sit on dense spots and late ones take what is left, so a point's centre need not be its nearest. Give a number of clusters in place of the radius to search for the radius that comes nearest to it.</source>
      <translation>ფარავს წერტილებს ერთი რადიუსის წრეებით ისე, რომ ყოველი წერტილი თავისი ცენტრიდან ამ მანძილის ფარგლებში იყოს. გამოიყენეთ გაჩერებების ან შეგროვების პუნქტების ფეხით სავალ მანძილზე განსათავსებლად.
ყოველი წრე მასში მოქცეული წერტილების შუაგულისკენ მოძრაობს, სანამ არ გაჩერდება, და შემდეგ ამ წერტილებს იღებს. პირველი წრეები მჭიდრო ადგილებს იკავებს, ბოლოები კი დარჩენილს იღებს, ამიტომ წერტილის ცენტრი შეიძლება მისთვის უახლოესი არ იყოს. რადიუსის ნაცვლად მიუთითეთ კლასტერების რაოდენობა და მოიძებნება რადიუსი, რომელიც მასთან ყველაზე ახლო შედეგს იძლევა.</translation>
    </message>
    <message>
      <source>No point is further than this from its centre.</source>
      <translation>არცერთი წერტილი არ იქნება თავისი ცენტრიდან ამაზე შორს.</translation>
    </message>
    <message>
      <source>Or: number of clusters</source>
      <translation>ან: კლასტერების რაოდენობა</translation>
    </message>
    <message>
      <source>The count can jump as the radius grows, so it may be missed by a few.</source>
      <translation>რადიუსის ზრდისას რაოდენობა შეიძლება ნახტომისებურად შეიცვალოს, ამიტომ შედეგი მოთხოვნილს შესაძლოა ოდნავ ასცდეს.</translation>
    </message>
    <message>
      <source>Radius used</source>
      <translation>გამოყენებული რადიუსი</translation>
    </message>
    <message>
      <source>A radius of {radius} comes nearest to {asked} clusters, with {made}.</source>
      <translation>მოთხოვნილ {asked} კლასტერთან ყველაზე ახლო შედეგს იძლევა რადიუსი {radius}: მიიღება {made} კლასტერი.</translation>
    </message>
    <message>
      <source>To split it, lower the radius (RADIUS).</source>
      <translation>მის დასაყოფად შეამცირეთ რადიუსი (RADIUS).</translation>
    </message>
    <message>
      <source>Fuzzy c-means</source>
      <translation>არამკაფიო c-საშუალოები</translation>
    </message>
    <message>
      <source>cluster,fuzzy,soft,membership,zones,overlap,centres,centers</source>
      <translation>cluster,fuzzy,soft,membership,zones,overlap,centres,centers,კლასტერი,არამკაფიო,რბილი,მიკუთვნება,ზონები,გადაფარვა,ცენტრები</translation>
    </message>
    <message>
      <source>Divides the points around a given number of centres, like k-means, but shares each point among them. Use it to see which points lie between two zones and could go to either.
CLUSTER_ID is the strongest cluster and MEMBERSHIP its share, from 0 to 1. SECOND_ID and SECOND_MEMBERSHIP describe the runner-up.</source>
      <translation>k-საშუალოების მეთოდის მსგავსად, წერტილებს მოცემული რაოდენობის ცენტრების გარშემო აჯგუფებს, ოღონდ ყოველ წერტილს მათ შორის წილებად ანაწილებს. გამოიყენეთ იმის სანახავად, რომელი წერტილები მდებარეობს ორ ზონას შორის და შეიძლება ნებისმიერ მათგანს მიეკუთვნოს.
CLUSTER_ID არის კლასტერი, რომელსაც წერტილი ყველაზე მეტად ეკუთვნის, MEMBERSHIP კი მისი წილია, 0-დან 1-მდე. SECOND_ID და SECOND_MEMBERSHIP რიგით მეორე კლასტერს აღწერს.</translation>
    </message>
    <message>
      <source>How many centres to place.</source>
      <translation>რამდენი ცენტრი განთავსდეს.</translation>
    </message>
    <message>
      <source>Fuzziness</source>
      <translation>არამკაფიოობა</translation>
    </message>
    <message>
      <source>Near 1, borders are as sharp as in k-means. The higher, the more evenly a point is shared.</source>
      <translation>1-თან ახლოს საზღვრები ისეთივე მკვეთრია, როგორც k-საშუალოების მეთოდში. რაც მეტია მნიშვნელობა, მით უფრო თანაბრად ნაწილდება წერტილი კლასტერებს შორის.</translation>
    </message>
    <message>
      <source>HDBSCAN</source>
      <translation>HDBSCAN</translation>
    </message>
    <message>
      <source>cluster,density,hot spot,hotspot,varying density,outliers,noise</source>
      <translation>cluster,density,hot spot,hotspot,varying density,outliers,noise,კლასტერი,სიმჭიდროვე,ცხელი წერტილი,კერა,ცვალებადი სიმჭიდროვე,ამოვარდნილი წერტილები,ხმაური</translation>
    </message>
    <message>
      <source>Finds dense areas without a search distance, even where some are much denser than others, such as a city centre and a village. Use it when you can say how many points make a cluster worth showing.
It tries every distance at once, and keeps the clusters that last longest. MEMBERSHIP falls from 1 at a cluster's heart towards 0 at its rim. OUTLIER_SCORE rises towards 1 for a point in far sparser ground than the nearest dense area.
If there are too many small clusters, raise the smallest size. Where addresses are snapped to shared points, each big stack becomes a cluster: set the merging distance to join those that lie close.</source>
      <translation>პოულობს მჭიდრო არეებს ძებნის მანძილის გარეშე, მაშინაც, როცა ზოგი მათგანი სხვებზე ბევრად მჭიდროა, მაგალითად, ქალაქის ცენტრი და სოფელი. გამოიყენეთ, როცა იცით, რამდენი წერტილი ქმნის საყურადღებო კლასტერს.
ის ყველა მანძილს ერთდროულად ცდის და ყველაზე მდგრად კლასტერებს ტოვებს. MEMBERSHIP კლასტერის შუაგულში 1-ია, კიდისკენ კი 0-ს უახლოვდება. OUTLIER_SCORE 1-ს უახლოვდება, თუ წერტილის გარშემო სიმჭიდროვე ბევრად დაბალია, ვიდრე უახლოეს მჭიდრო არეში.
თუ პატარა კლასტერი მეტისმეტად ბევრია, გაზარდეთ უმცირესი კლასტერის ზომა. როცა მისამართები საერთო წერტილებზეა მიბმული, ყოველი დიდი გროვა ცალკე კლასტერად იქცევა: ახლომდებარე გროვების შესაერთებლად მიუთითეთ გაერთიანების მანძილი.</translation>
    </message>
    <message>
      <source>Smallest cluster</source>
      <translation>უმცირესი კლასტერის ზომა</translation>
    </message>
    <message>
      <source>Groups with fewer points are not clusters. Left empty, it is chosen from the points.</source>
      <translation>ჯგუფები, რომლებშიც ამაზე ნაკლები წერტილია, კლასტერებად არ ითვლება. თუ ცარიელია, წერტილების მიხედვით შეირჩევა.</translation>
    </message>
    <message>
      <source>Points that measure density</source>
      <translation>წერტილების რაოდენობა სიმჭიდროვის გასაზომად</translation>
    </message>
    <message>
      <source>Density at a point is measured over this many points, itself included. More give smoother clusters and more noise. Left empty, it equals the smallest cluster; where that is large, 10 to 20 is much quicker.</source>
      <translation>წერტილთან სიმჭიდროვე ამდენი წერტილით იზომება, თავად მისი ჩათვლით. მეტი წერტილი უფრო გლუვ კლასტერებსა და მეტ ხმაურს იძლევა. თუ ცარიელია, უმცირესი კლასტერის ზომას უდრის; როცა ეს ზომა დიდია, 10-დან 20-მდე მნიშვნელობით გამოთვლა ბევრად სწრაფია.</translation>
    </message>
    <message>
      <source>Cluster selection</source>
      <translation>კლასტერების შერჩევა</translation>
    </message>
    <message>
      <source>eom: the most lasting clusters, large or small. leaf: the smallest, densest ones.</source>
      <translation>eom: ყველაზე მდგრადი კლასტერები, დიდი თუ პატარა. leaf: ყველაზე პატარა და მჭიდრო კლასტერები.</translation>
    </message>
    <message>
      <source>Merging distance</source>
      <translation>გაერთიანების მანძილი</translation>
    </message>
    <message>
      <source>Clusters that are closer than this stay together.</source>
      <translation>კლასტერები, რომლებიც ერთმანეთთან ამაზე ახლოსაა, ერთად რჩება.</translation>
    </message>
    <message>
      <source>Lower the smallest cluster (MIN_SIZE), or MIN_SAMPLES. If the points form a single group, set MIN_DISTANCE.</source>
      <translation>შეამცირეთ უმცირესი კლასტერის ზომა (MIN_SIZE) ან MIN_SAMPLES. თუ წერტილები ერთ ჯგუფს ქმნის, მიუთითეთ MIN_DISTANCE.</translation>
    </message>
    <message>
      <source>To split it, set SELECTION to leaf, or lower the merging distance (MIN_DISTANCE).</source>
      <translation>მის დასაყოფად SELECTION პარამეტრში აირჩიეთ leaf ან შეამცირეთ გაერთიანების მანძილი (MIN_DISTANCE).</translation>
    </message>
    <message>
      <source>Hierarchical</source>
      <translation>იერარქიული კლასტერიზაცია</translation>
    </message>
    <message>
      <source>cluster,agglomerative,ward,linkage,dendrogram,nested,regions,zones</source>
      <translation>cluster,agglomerative,ward,linkage,dendrogram,nested,regions,zones,კლასტერი,იერარქიული,აგლომერაციული,უორდი,კავშირი,დენდროგრამა,ჩადგმული,რეგიონები,ზონები</translation>
    </message>
    <message>
      <source>Merges the two nearest clusters again and again, and stops at a number of clusters or at a distance. Use it for nested regions: every coarser cut is made of whole clusters of a finer one. The report draws the tree.
The linkage says what nearest means. ward gives compact clusters of similar size; its heights grow with the clusters' sizes, so cut it by count. single follows chains, like rivers. complete, cut by distance, limits each cluster's width. average and weighted lie between the two. centroid and median compare the clusters' middles.
average and weighted take quadratic time, and are limited to 50,000 distinct places. The others can do millions, but fewer with attributes.</source>
      <translation>ნაბიჯ-ნაბიჯ აერთიანებს ორ უახლოეს კლასტერს და ჩერდება, როცა კლასტერების მოცემულ რაოდენობას ან მანძილს მიაღწევს. გამოიყენეთ ერთმანეთში ჩადგმული რეგიონებისთვის: ყოველი მსხვილი დაყოფა უფრო წვრილი დაყოფის მთლიანი კლასტერებისგან შედგება. ხე ანგარიშშია ნაჩვენები.
რას ნიშნავს „უახლოესი“, ამას კავშირის მეთოდი განსაზღვრავს. ward მსგავსი ზომის კომპაქტურ კლასტერებს იძლევა; მისი სიმაღლეები კლასტერების ზომასთან ერთად იზრდება, ამიტომ ხე რაოდენობის მიხედვით გაჭერით. single მიჰყვება ჯაჭვებს, მაგალითად, მდინარეებს. complete მანძილით გაჭრისას ყოველი კლასტერის სიგანეს ზღუდავს. average და weighted ამ ორს შორის შუალედურია. centroid და median კლასტერების შუაგულებს ადარებს.
average და weighted მეთოდებში გამოთვლის დრო კვადრატულად იზრდება, ამიტომ მათი ზღვარია 50 000 განსხვავებული ადგილი. დანარჩენები მილიონებსაც უმკლავდება, ატრიბუტებთან ერთად კი — ნაკლებს.</translation>
    </message>
    <message>
      <source>Linkage</source>
      <translation>კავშირის მეთოდი</translation>
    </message>
    <message>
      <source>How the distance between two clusters is measured. If in doubt, keep ward.</source>
      <translation>როგორ იზომება მანძილი ორ კლასტერს შორის. თუ დარწმუნებული არ ხართ, დატოვეთ ward.</translation>
    </message>
    <message>
      <source>Merging stops when this many are left.</source>
      <translation>გაერთიანება წყდება, როცა ამდენი კლასტერი დარჩება.</translation>
    </message>
    <message>
      <source>Or: cut distance</source>
      <translation>ან: გაჭრის მანძილი</translation>
    </message>
    <message>
      <source>Clusters that are further apart, by the linkage, are not merged.</source>
      <translation>კლასტერები, რომლებიც კავშირის მეთოდის მიხედვით ერთმანეთისგან ამაზე შორსაა, არ ერთიანდება.</translation>
    </message>
    <message>
      <source>Ward's height</source>
      <translation>უორდის სიმაღლე</translation>
    </message>
    <message>
      <source>Distance at the merge</source>
      <translation>მანძილი გაერთიანებისას</translation>
    </message>
    <message>
      <source>To split it, lower the cut distance (CUT_DISTANCE).</source>
      <translation>მის დასაყოფად შეამცირეთ გაჭრის მანძილი (CUT_DISTANCE).</translation>
    </message>
    <message>
      <source>Find hot spots</source>
      <translation>ცხელი წერტილების პოვნა</translation>
    </message>
    <message>
      <source>hot spot,hotspot,cluster,crime,crash,accident,black spot,significant,trend,density</source>
      <translation>hot spot,hotspot,cluster,crime,crash,accident,black spot,significant,trend,density,ცხელი წერტილი,კერა,კლასტერი,დანაშაული,ავარია,ავტოსაგზაო შემთხვევა,შავი წერტილი,მნიშვნელოვანი,ტენდენცია,სიმჭიდროვე</translation>
    </message>
    <message>
      <source>Finds the places with clearly more events than their surroundings, and more than chance explains. It needs only a layer.
A hot spot can have any size and shape, from one address to a curved street or a town centre. They are numbered by rank. The first has the most events beyond what its surroundings would give it. Events that only repeat at addresses count for less than events at many addresses.
Choose a field with street names to label the spots, and a time field to see which are rising and falling.
A hot spot is a place with many events, and not always one of high risk. To allow for the number of people, use the scan statistic.</source>
      <translation>პოულობს ადგილებს, სადაც მოვლენები აშკარად მეტია, ვიდრე შემოგარენში, და მეტი, ვიდრე შემთხვევითობით აიხსნება. სჭირდება მხოლოდ შრე.
ცხელ წერტილს ნებისმიერი ზომა და ფორმა შეიძლება ჰქონდეს: ერთი მისამართიდან მიხვეულ-მოხვეულ ქუჩამდე ან ქალაქის ცენტრამდე. ისინი რანგის მიხედვით ინომრება. პირველია ის, სადაც მოვლენების რაოდენობა ყველაზე მეტით აღემატება შემოგარენის მიხედვით მოსალოდნელს. მოვლენებს, რომლებიც მხოლოდ ერთსა და იმავე მისამართებზე მეორდება, ნაკლები წონა აქვს, ვიდრე ბევრ მისამართზე მომხდარს.
ცხელი წერტილების წარწერებისთვის აირჩიეთ ქუჩების სახელების ველი, ხოლო იმის სანახავად, რომელი იზრდება და რომელი მცირდება — დროის ველი.
ცხელი წერტილი ბევრი მოვლენის ადგილია, რაც ყოველთვის მაღალ რისკს არ ნიშნავს. მოსახლეობის რაოდენობის გასათვალისწინებლად გამოიყენეთ სკანირების სტატისტიკა.</translation>
    </message>
    <message>
      <source>Each hot spot is named by a value that is common in it and rare elsewhere, such as a street.</source>
      <translation>ყოველ ცხელ წერტილს სახელად ერქმევა მნიშვნელობა, რომელიც მასში ხშირია, სხვაგან კი იშვიათი, მაგალითად, ქუჩა.</translation>
    </message>
    <message>
      <source>With times, each hot spot is marked as rising, falling or steady beside the whole layer.</source>
      <translation>თუ დრო მითითებულია, ყოველ ცხელ წერტილზე აღინიშნება, იზრდება, მცირდება თუ სტაბილურია ის მთელ შრესთან შედარებით.</translation>
    </message>
    <message>
      <source>A date like 2024-07-01, at which the later period starts. Leave it empty for the middle.</source>
      <translation>თარიღი, როგორიცაა 2024-07-01, რომლიდანაც მეორე პერიოდი იწყება. შუაზე გასაყოფად დატოვეთ ცარიელი.</translation>
    </message>
    <message>
      <source>At 0.05, at most about one in twenty maps without any hot spot gets one by chance.</source>
      <translation>თუ დონე 0.05-ია, ცხელი წერტილების არმქონე ოცი რუკიდან ის შემთხვევით დაახლოებით მაქსიმუმ ერთზე გამოჩნდება.</translation>
    </message>
    <message>
      <source>Name hot spots by</source>
      <translation>ველი ცხელი წერტილების სახელებისთვის</translation>
    </message>
    <message>
      <source>Keep only the strongest</source>
      <translation>მხოლოდ ყველაზე ძლიერების დატოვება</translation>
    </message>
    <message>
      <source>How many to keep. Leave it empty for all.</source>
      <translation>რამდენი დარჩეს. ყველას შესანარჩუნებლად დატოვეთ ცარიელი.</translation>
    </message>
    <message>
      <source>Compare before and after</source>
      <translation>შედარება ამ თარიღამდე და მის შემდეგ</translation>
    </message>
    <message>
      <source>it needs a time field (DATETIME_FIELD)</source>
      <translation>მას დროის ველი (DATETIME_FIELD) სჭირდება</translation>
    </message>
    <message>
      <source>ISODATA</source>
      <translation>ISODATA</translation>
    </message>
    <message>
      <source>cluster,spread,standard deviation,generalise,generalize,thin,markers,centres,centers</source>
      <translation>cluster,spread,standard deviation,generalise,generalize,thin,markers,centres,centers,კლასტერი,გაფანტულობა,სტანდარტული გადახრა,გენერალიზაცია,გამეჩხერება,მარკერები,ცენტრები</translation>
    </message>
    <message>
      <source>Makes as many compact clusters as it takes to keep each one's spread within a limit. Use it when you know how wide a cluster may be but not how many there are.
It splits clusters whose standard deviation is too large, and merges centres that are too close. About two thirds of a cluster's points lie within one standard deviation of its centre along each axis. Splitting and merging can undo each other: the log then says which limit gave way.</source>
      <translation>ქმნის იმდენ კომპაქტურ კლასტერს, რამდენიც საჭიროა, რომ თითოეულის გაფანტულობა ზღვარს არ აღემატებოდეს. გამოიყენეთ, როცა იცით, რა სიგანის შეიძლება იყოს კლასტერი, მაგრამ არ იცით მათი რაოდენობა.
ის ყოფს კლასტერებს, რომელთა სტანდარტული გადახრა მეტისმეტად დიდია, და აერთიანებს მეტისმეტად ახლო ცენტრებს. თითოეულ ღერძზე კლასტერის წერტილების დაახლოებით ორი მესამედი ცენტრიდან ერთი სტანდარტული გადახრის ფარგლებშია. დაყოფამ და გაერთიანებამ შეიძლება ერთმანეთი გააბათილოს: მაშინ ჟურნალში ჩაიწერება, რომელი ზღვრის დაცვა ვერ მოხერხდა.</translation>
    </message>
    <message>
      <source>Largest standard deviation along x</source>
      <translation>უდიდესი სტანდარტული გადახრა x ღერძზე</translation>
    </message>
    <message>
      <source>East to west. Choose about a quarter of the width that a cluster may have.</source>
      <translation>აღმოსავლეთიდან დასავლეთისკენ. აირჩიეთ კლასტერის დასაშვები სიგანის დაახლოებით მეოთხედი.</translation>
    </message>
    <message>
      <source>Largest standard deviation along y</source>
      <translation>უდიდესი სტანდარტული გადახრა y ღერძზე</translation>
    </message>
    <message>
      <source>North to south. Left empty, the same as along x.</source>
      <translation>ჩრდილოეთიდან სამხრეთისკენ. თუ ცარიელია, იგივეა, რაც x ღერძზე.</translation>
    </message>
    <message>
      <source>Least distance between centres</source>
      <translation>უმცირესი მანძილი ცენტრებს შორის</translation>
    </message>
    <message>
      <source>Closer centres are merged. Keep it below the largest standard deviation.</source>
      <translation>ამაზე ახლო ცენტრები ერთიანდება. მიუთითეთ უდიდეს სტანდარტულ გადახრაზე ნაკლები მნიშვნელობა.</translation>
    </message>
    <message>
      <source>Most clusters</source>
      <translation>კლასტერების უდიდესი რაოდენობა</translation>
    </message>
    <message>
      <source>Splitting stops at this number, even if clusters are still too wide.</source>
      <translation>ამ რაოდენობაზე დაყოფა წყდება, თუნდაც კლასტერები ჯერ კიდევ მეტისმეტად განიერი იყოს.</translation>
    </message>
    <message>
      <source>Clusters to start from</source>
      <translation>კლასტერების საწყისი რაოდენობა</translation>
    </message>
    <message>
      <source>One will do.</source>
      <translation>ერთიც საკმარისია.</translation>
    </message>
    <message>
      <source>START_CLUSTERS must not be more than CLUSTERS.</source>
      <translation>START_CLUSTERS არ უნდა აღემატებოდეს CLUSTERS პარამეტრის მნიშვნელობას.</translation>
    </message>
    <message>
      <source>The limit {name} could not be met together with the others.</source>
      <translation>{name} ზღვრის დაცვა დანარჩენებთან ერთად ვერ მოხერხდა.</translation>
    </message>
    <message>
      <source>To split it, lower the largest standard deviation (MAX_STD_X).</source>
      <translation>მის დასაყოფად შეამცირეთ უდიდესი სტანდარტული გადახრა (MAX_STD_X).</translation>
    </message>
    <message>
      <source>Choose a search distance (k-distance)</source>
      <translation>ძებნის მანძილის შერჩევა (k-მანძილი)</translation>
    </message>
    <message>
      <source>cluster,dbscan,eps,epsilon,knee,k-distance,nearest neighbours,radius,parameter</source>
      <translation>cluster,dbscan,eps,epsilon,knee,k-distance,nearest neighbours,radius,parameter,კლასტერი,ეპსილონი,მუხლი,k-მანძილი,უახლოესი მეზობლები,რადიუსი,პარამეტრი</translation>
    </message>
    <message>
      <source>Suggests the search distance and the minimum for DBSCAN. It sorts the points by how far they must reach to find enough neighbours. Where most points are in clusters, the suggestion is the knee of that curve. Where scattered points form a background, it is a shorter distance that keeps the background out.
A table shows how many clusters and noise points DBSCAN finds at five distances around it. If those counts change much, the density varies too much for one distance: try HDBSCAN.
In a model, feed both the suggested distance and the minimum to DBSCAN.</source>
      <translation>გირჩევთ ძებნის მანძილსა და მინიმუმს DBSCAN-ისთვის. წერტილებს ალაგებს იმის მიხედვით, რა მანძილზე პოულობს თითოეული საკმარის მეზობელს. თუ წერტილების უმეტესობა კლასტერებშია, რეკომენდაცია ამ მრუდის მუხლია. თუ გაფანტული წერტილები ფონს ქმნის, რეკომენდებულია უფრო მცირე მანძილი, რომლითაც ფონი კლასტერებში არ ხვდება.
ცხრილი აჩვენებს, რამდენ კლასტერსა და ხმაურის წერტილს პოულობს DBSCAN რეკომენდებულთან ახლო ხუთი მანძილით. თუ ეს რაოდენობები ძლიერ იცვლება, სიმჭიდროვე ერთი მანძილისთვის მეტისმეტად ცვალებადია: სცადეთ HDBSCAN.
მოდელში DBSCAN-ს გადაეცით როგორც რეკომენდებული მანძილი, ისე მინიმუმი.</translation>
    </message>
    <message>
      <source>The minimum that you will give DBSCAN, the point itself included. Left empty, it is chosen from the points. Use at least the number of dimensions plus one, which is 3 on a map. Twice the dimensions suits clean groups; a background needs 20 or more.</source>
      <translation>მინიმუმი, რომელსაც DBSCAN-ს მიუთითებთ, თავად წერტილის ჩათვლით. თუ ცარიელია, წერტილების მიხედვით შეირჩევა. აიღეთ სულ მცირე განზომილებების რაოდენობაზე ერთით მეტი, ანუ რუკაზე 3. მკაფიო ჯგუფებისთვის გამოდგება განზომილებების გაორმაგებული რაოდენობა; ფონის არსებობისას კი საჭიროა 20 ან მეტი.</translation>
    </message>
    <message>
      <source>kth: the distance to the furthest of those points, as DBSCAN measures it. mean: the mean distance to them, which is smoother and smaller.</source>
      <translation>kth: მანძილი ამ წერტილებიდან უშორესამდე, როგორც მას DBSCAN ზომავს. mean: მათამდე საშუალო მანძილი, რომელიც უფრო მცირეა და უფრო გლუვ მრუდს იძლევა.</translation>
    </message>
    <message>
      <source>Distance to the neighbours</source>
      <translation>მანძილი მეზობლებამდე</translation>
    </message>
    <message>
      <source>Suggested search distance</source>
      <translation>რეკომენდებული ძებნის მანძილი</translation>
    </message>
    <message>
      <source>Knee of the k-distance curve</source>
      <translation>k-მანძილის მრუდის მუხლი</translation>
    </message>
    <message>
      <source>A row for each distance tried, with EPS, CLUSTERS and NOISE.</source>
      <translation>თითო სტრიქონი ყოველი ნაცადი მანძილისთვის, ველებით EPS, CLUSTERS და NOISE.</translation>
    </message>
    <message>
      <source>Distances tried</source>
      <translation>ნაცადი მანძილები</translation>
    </message>
    <message>
      <source>No distance can be suggested: that needs at least MIN_SIZE points, in two or more places.</source>
      <translation>მანძილის შერჩევა შეუძლებელია: ამისთვის საჭიროა სულ მცირე MIN_SIZE წერტილი, ორ ან მეტ ადგილას.</translation>
    </message>
    <message>
      <source>Suggested search distance (EPS): {distance}.</source>
      <translation>რეკომენდებული ძებნის მანძილი (EPS): {distance}.</translation>
    </message>
    <message>
      <source>Use it with a minimum (MIN_SIZE) of {count}.</source>
      <translation>მასთან ერთად მინიმუმად (MIN_SIZE) მიუთითეთ {count}.</translation>
    </message>
    <message>
      <source>A point's k-distance is its mean distance to the others of the {count} nearest points.</source>
      <translation>წერტილის k-მანძილის გამოსათვლელად აიღება {count} უახლოესი წერტილი, თავად მისი ჩათვლით, და იზომება საშუალო მანძილი მისგან დანარჩენებამდე.</translation>
    </message>
    <message>
      <source>Knee</source>
      <translation>მუხლი</translation>
    </message>
    <message>
      <source>Suggested search distance (EPS)</source>
      <translation>რეკომენდებული ძებნის მანძილი (EPS)</translation>
    </message>
    <message>
      <source>What DBSCAN finds around the suggestion</source>
      <translation>რას პოულობს DBSCAN რეკომენდებულთან ახლო მანძილებით</translation>
    </message>
    <message>
      <source>Points in dense areas lie before the knee, and scattered points after it.</source>
      <translation>მჭიდრო არეების წერტილები მუხლამდეა, გაფანტული წერტილები კი მის შემდეგ.</translation>
    </message>
    <message>
      <source>The points lie on a background, which the suggestion keeps out. The knee is at {distance}.</source>
      <translation>მონაცემებში არის ფონი, რომელიც რეკომენდებული მანძილით კლასტერებში არ ხვდება. მუხლის შესაბამისი მანძილია {distance}.</translation>
    </message>
    <message>
      <source>Counts that change little from row to row mark a safe choice.</source>
      <translation>თუ რაოდენობები სტრიქონიდან სტრიქონამდე მცირედ იცვლება, არჩევანი საიმედოა.</translation>
    </message>
    <message>
      <source>Noise points</source>
      <translation>ხმაურის წერტილები</translation>
    </message>
    <message>
      <source>Share of noise</source>
      <translation>ხმაურის წილი</translation>
    </message>
    <message>
      <source>K-means</source>
      <translation>K-საშუალოები (k-means)</translation>
    </message>
    <message>
      <source>cluster,kmeans,zones,territory,territories,aggregate,service areas,depots,centres,centers,thin</source>
      <translation>cluster,kmeans,zones,territory,territories,aggregate,service areas,depots,centres,centers,thin,კლასტერი,k-საშუალო,ზონები,ტერიტორია,ტერიტორიები,აგრეგირება,მომსახურების ზონები,საწყობები,ცენტრები,გამეჩხერება</translation>
    </message>
    <message>
      <source>Divides all the points into a given number of compact groups, each point with its nearest centre. Use it for service zones and territories, or to place depots, when you know how many you want. The elbow tool suggests a number.
There is no noise, the groups are roundish, and they need not be of equal size: for that, use balanced zones. CLUSTER_DISTANCE holds each point's distance to its centre. INERTIA, the sum of the squares of those distances, is lower for a better fit.</source>
      <translation>ყოფს ყველა წერტილს მოცემული რაოდენობის კომპაქტურ ჯგუფებად და თითოეულს უახლოეს ცენტრს მიაკუთვნებს. გამოიყენეთ მომსახურების ზონებისა და ტერიტორიებისთვის ან საწყობების განსათავსებლად, როცა იცით, რამდენი გჭირდებათ. რაოდენობას იდაყვის მეთოდის ხელსაწყო გირჩევთ.
ხმაური არ რჩება, ჯგუფები მომრგვალოა და შეიძლება სხვადასხვა ზომის იყოს: თანაბარი ზომისთვის გამოიყენეთ დაბალანსებული ზონები. CLUSTER_DISTANCE შეიცავს მანძილს ყოველი წერტილიდან მის ცენტრამდე. INERTIA ამ მანძილების კვადრატების ჯამია: რაც ნაკლებია, მით უკეთესია შედეგი.</translation>
    </message>
    <message>
      <source>How many groups to make.</source>
      <translation>რამდენი ჯგუფი შეიქმნას.</translation>
    </message>
    <message>
      <source>Number of tries</source>
      <translation>ცდების რაოდენობა</translation>
    </message>
    <message>
      <source>The best of this many tries is kept. Left empty, there are more where they are quick.</source>
      <translation>ამდენი ცდიდან საუკეთესო რჩება. თუ ცარიელია, მეტი ცდა კეთდება მაშინ, როცა ისინი სწრაფად სრულდება.</translation>
    </message>
    <message>
      <source>Starting centres</source>
      <translation>საწყისი ცენტრები</translation>
    </message>
    <message>
      <source>Points, in any CRS, from which the centres start. They set the number of clusters, and there is one try.</source>
      <translation>წერტილები (ნებისმიერ საკოორდინატო სისტემაში), საიდანაც ცენტრები მოძრაობას იწყებს. ისინი კლასტერების რაოდენობას განსაზღვრავს და მხოლოდ ერთი ცდა კეთდება.</translation>
    </message>
    <message>
      <source>Best sites for centres (k-medoids)</source>
      <translation>საუკეთესო ადგილები ცენტრებისთვის (k-მედოიდები)</translation>
    </message>
    <message>
      <source>cluster,p-median,location allocation,facility,depot,site,medoid,pam,network,roads</source>
      <translation>cluster,p-median,location allocation,facility,depot,site,medoid,pam,network,roads,კლასტერი,p-მედიანა,განთავსება და განაწილება,ობიექტი,საწყობი,ადგილი,მედოიდი,ქსელი,გზები</translation>
    </message>
    <message>
      <source>Chooses the sites for depots, clinics or collection points that make the total distance to all the points least, and gives each point to its nearest one.
The sites are chosen among the points, or among a layer of candidates. Centres that exist already serve points too, so the new ones go where those serve worst. With a weight field, such as people or orders, heavy points count for more.
With a network, distances run along its lines. The centres have no capacity: for that, give them to Balanced zones afterwards.</source>
      <translation>საწყობების, კლინიკების ან შეგროვების პუნქტებისთვის არჩევს ადგილებს, საიდანაც ყველა წერტილამდე ჯამური მანძილი უმცირესია, და ყოველ წერტილს უახლოესს მიაკუთვნებს.
ადგილები შეირჩევა თავად წერტილებიდან ან კანდიდატი ადგილების შრიდან. წერტილებს უკვე არსებული ცენტრებიც ემსახურება, ამიტომ ახლები იქ თავსდება, სადაც მომსახურება ყველაზე ცუდია. თუ მითითებულია წონის ველი, მაგალითად, მოსახლეობა ან შეკვეთები, მძიმე წერტილებს მეტი გავლენა აქვს.
ქსელის გამოყენებისას მანძილები მისი ხაზების გასწვრივ იზომება. ცენტრების ტევადობა შეზღუდული არ არის: მის გასათვალისწინებლად მიღებული ცენტრები გადაეცით ხელსაწყოს „დაბალანსებული ზონები“.</translation>
    </message>
    <message>
      <source>Number of new centres</source>
      <translation>ახალი ცენტრების რაოდენობა</translation>
    </message>
    <message>
      <source>Existing centres are not counted.</source>
      <translation>არსებული ცენტრები ამ რაოდენობაში არ შედის.</translation>
    </message>
    <message>
      <source>Candidate sites</source>
      <translation>კანდიდატი ადგილები</translation>
    </message>
    <message>
      <source>Points, in any CRS. Left empty, the input's points are used.</source>
      <translation>წერტილები (ნებისმიერ საკოორდინატო სისტემაში). თუ ცარიელია, გამოიყენება საწყისი მონაცემების წერტილები.</translation>
    </message>
    <message>
      <source>Existing centres</source>
      <translation>არსებული ცენტრები</translation>
    </message>
    <message>
      <source>Points, in any CRS. They keep their order and attributes.</source>
      <translation>წერტილები (ნებისმიერ საკოორდინატო სისტემაში). მათი თანმიმდევრობა და ატრიბუტები ნარჩუნდება.</translation>
    </message>
    <message>
      <source>Existing centres are shared by all the points, so leave GROUP_FIELD empty.</source>
      <translation>არსებული ცენტრები ყველა წერტილისთვის საერთოა, ამიტომ GROUP_FIELD ცარიელი დატოვეთ.</translation>
    </message>
    <message>
      <source>{asked} new centres were asked for, but only {made} would serve a point.</source>
      <translation>მოთხოვნილი იყო {asked} ახალი ცენტრი, მაგრამ მხოლოდ {made} მოემსახურებოდა რომელიმე წერტილს.</translation>
    </message>
    <message>
      <source>New:</source>
      <translation>ახალი:</translation>
    </message>
    <message>
      <source>Hot and cold spots (Gi*, local Moran)</source>
      <translation>ცხელი და ცივი წერტილები (Gi*, ლოკალური მორანი)</translation>
    </message>
    <message>
      <source>getis,ord,lisa,moran,autocorrelation,hot spot,cold spot,outlier,hexagon,significance</source>
      <translation>getis,ord,lisa,moran,autocorrelation,hot spot,cold spot,outlier,hexagon,significance,გეტისი,ორდი,მორანი,ავტოკორელაცია,ცხელი წერტილი,ცივი წერტილი,კერა,ამოვარდნილი მნიშვნელობა,ექვსკუთხედი,მნიშვნელოვნება</translation>
    </message>
    <message>
      <source>Finds where high or low values gather more than chance explains, such as prices, rates or counts. Each row and its neighbours are compared with the whole map. Hot spots are red, and cold spots are blue.
With no value field, the points are counted in hexagons, and the hexagons are the result.
Each row gets Z_SCORE, P_VALUE, Q_VALUE (the p-value, corrected for the number of tests) and SPOT. Counts are high wherever many people live: to allow for that, use the scan statistic.</source>
      <translation>პოულობს, სად იყრის თავს მაღალი ან დაბალი მნიშვნელობები, მაგალითად, ფასები, კოეფიციენტები ან რაოდენობები, იმაზე მეტად, ვიდრე შემთხვევითობით აიხსნება. ყოველი სტრიქონი თავის მეზობლებთან ერთად მთელ რუკას ედრება. ცხელი წერტილები წითელია, ცივი კი ლურჯი.
თუ მნიშვნელობის ველი მითითებული არ არის, წერტილები ექვსკუთხედებში დაითვლება და შედეგი ეს ექვსკუთხედებია.
ყოველი სტრიქონი იღებს ველებს Z_SCORE, P_VALUE, Q_VALUE (ტესტების რაოდენობის მიხედვით შესწორებული p-მნიშვნელობა) და SPOT. რაოდენობები მაღალია ყველგან, სადაც ბევრი ადამიანი ცხოვრობს: ამის გასათვალისწინებლად გამოიყენეთ სკანირების სტატისტიკა.</translation>
    </message>
    <message>
      <source>The number to test. Leave it empty to count the points in hexagons.</source>
      <translation>შესამოწმებელი რიცხვი. წერტილების ექვსკუთხედებში დასათვლელად დატოვეთ ცარიელი.</translation>
    </message>
    <message>
      <source>gistar: Getis-Ord Gi*, for hot and cold spots. moran: local Moran's I, which also finds outliers: a high value among low ones, or a low one among high ones.</source>
      <translation>gistar: გეტის-ორდის Gi*, ცხელი და ცივი წერტილებისთვის. moran: მორანის ლოკალური I, რომელიც ამოვარდნილ მნიშვნელობებსაც პოულობს: მაღალს დაბლებს შორის ან დაბალს მაღლებს შორის.</translation>
    </message>
    <message>
      <source>auto: polygons that touch, the nearest points, or rings of hexagons. queen: touching anywhere. rook: sharing a side. For points, both mean Delaunay neighbours. distance: within EPS. nearest: the NEIGHBORS nearest rows.</source>
      <translation>auto: მომიჯნავე პოლიგონები, უახლოესი წერტილები ან ექვსკუთხედების რგოლები. queen: ნებისმიერი შეხება. rook: საერთო გვერდი. წერტილებისთვის ორივე დელონეს მეზობლებს ნიშნავს. distance: EPS მანძილის ფარგლებში. nearest: უახლოესი სტრიქონები, რომელთა რაოდენობაა NEIGHBORS.</translation>
    </message>
    <message>
      <source>Rows within this distance are neighbours. If empty, it is chosen and logged.</source>
      <translation>ამ მანძილის ფარგლებში მდებარე სტრიქონები მეზობლებია. თუ ცარიელია, ავტომატურად შეირჩევა და ჟურნალში ჩაიწერება.</translation>
    </message>
    <message>
      <source>From one hexagon's centre to the next. If empty, it is chosen and logged.</source>
      <translation>ერთი ექვსკუთხედის ცენტრიდან მეზობლის ცენტრამდე. თუ ცარიელია, ავტომატურად შეირჩევა და ჟურნალში ჩაიწერება.</translation>
    </message>
    <message>
      <source>Polygons of where the points could have been. Hexagons fill them, and outlines are clipped to them. Without them, hexagons cover only the ground between the points.</source>
      <translation>იმ ტერიტორიის პოლიგონები, სადაც წერტილები შეიძლებოდა ყოფილიყო. ისინი ექვსკუთხედებით ივსება, კონტურები კი მათით შემოიჭრება. მათ გარეშე ექვსკუთხედები მხოლოდ წერტილებს შორის ტერიტორიას ფარავს.</translation>
    </message>
    <message>
      <source>fdr: allows for the number of tests, by the false discovery rate. none: about one row in 20 is then a spot by chance alone.</source>
      <translation>fdr: ითვალისწინებს ტესტების რაოდენობას, ცრუ აღმოჩენების წილის მიხედვით. none: ამ შემთხვევაში დაახლოებით 20 სტრიქონიდან ერთი მხოლოდ შემთხვევითობის გამო აღმოჩნდება ცხელი ან ცივი წერტილი.</translation>
    </message>
    <message>
      <source>If empty, p-values count every possible shuffle of the values, which is best. A number takes that many random shuffles. 0 takes the normal distribution, which gives false spots if the values are skewed.</source>
      <translation>თუ ცარიელია, p-მნიშვნელობები ყველა შესაძლო გადანაცვლებას ითვალისწინებს, რაც საუკეთესო არჩევანია. თუ რიცხვს მიუთითებთ, ამდენი შემთხვევითი გადანაცვლება შესრულდება. 0-ის შემთხვევაში გამოიყენება ნორმალური განაწილება, რომელიც ასიმეტრიულად განაწილებული მნიშვნელობებისას ცრუ ცხელ და ცივ წერტილებს იძლევა.</translation>
    </message>
    <message>
      <source>Neighbourhood</source>
      <translation>სამეზობლო</translation>
    </message>
    <message>
      <source>Distance to neighbours</source>
      <translation>მანძილი მეზობლებამდე</translation>
    </message>
    <message>
      <source>Number of neighbours</source>
      <translation>მეზობლების რაოდენობა</translation>
    </message>
    <message>
      <source>For the nearest neighbourhood.</source>
      <translation>გამოიყენება, როცა სამეზობლო არის nearest.</translation>
    </message>
    <message>
      <source>Correction</source>
      <translation>შესწორება</translation>
    </message>
    <message>
      <source>Permutations</source>
      <translation>გადანაცვლებების რაოდენობა</translation>
    </message>
    <message>
      <source>Value field</source>
      <translation>მნიშვნელობის ველი</translation>
    </message>
    <message>
      <source>Statistic</source>
      <translation>სტატისტიკა</translation>
    </message>
    <message>
      <source>Size of the hexagons</source>
      <translation>ექვსკუთხედების ზომა</translation>
    </message>
    <message>
      <source>Study area</source>
      <translation>საკვლევი ტერიტორია</translation>
    </message>
    <message>
      <source>Moran's I of the whole map</source>
      <translation>მთელი რუკის მორანის I</translation>
    </message>
    <message>
      <source>Every input row with its test, or the hexagons if there is no value field.</source>
      <translation>ყველა საწყისი სტრიქონი თავისი ტესტის შედეგით, ან ექვსკუთხედები, თუ მნიშვნელობის ველი მითითებული არ არის.</translation>
    </message>
    <message>
      <source>Hot and cold spots</source>
      <translation>ცხელი და ცივი წერტილები</translation>
    </message>
    <message>
      <source>{name} is for counting points in hexagons. Leave either it or VALUE_FIELD empty.</source>
      <translation>{name} წერტილების ექვსკუთხედებში დასათვლელადაა. ცარიელი დატოვეთ ან ის, ან VALUE_FIELD.</translation>
    </message>
    <message>
      <source>EPS is used only if NEIGHBORHOOD is auto or distance. Leave it empty.</source>
      <translation>EPS მხოლოდ მაშინ გამოიყენება, როცა NEIGHBORHOOD არის auto ან distance. დატოვეთ ცარიელი.</translation>
    </message>
    <message>
      <source>Choose the VALUE_FIELD to test. To count the polygons instead, make points of them with Centroids.</source>
      <translation>აირჩიეთ შესამოწმებელი ველი (VALUE_FIELD). თუ პოლიგონების დათვლა გსურთ, გადააქციეთ ისინი წერტილებად ხელსაწყოთი „ცენტროიდები“ (Centroids).</translation>
    </message>
    <message>
      <source>Maximum diameter</source>
      <translation>მაქსიმალური დიამეტრი</translation>
    </message>
    <message>
      <source>cluster,diameter,within distance,no chaining,duplicates,thin,markers</source>
      <translation>cluster,diameter,within distance,no chaining,duplicates,thin,markers,კლასტერი,დიამეტრი,მანძილის ფარგლებში,ჯაჭვების გარეშე,დუბლიკატები,გამეჩხერება,მარკერები</translation>
    </message>
    <message>
      <source>Makes few groups in which no two points are more than a given distance apart. Use it when the width of a group matters, as when merging records of one site: DBSCAN chains points at 0, 75 and 150 m into one cluster at 100 m, and this does not.
Every point gets a cluster, if need be one of its own. There are never more groups than complete linkage would give.</source>
      <translation>ქმნის მცირე რაოდენობის ჯგუფებს, რომლებშიც არცერთ ორ წერტილს შორის მანძილი მოცემულს არ აღემატება. გამოიყენეთ, როცა ჯგუფის სიგანეს მნიშვნელობა აქვს, მაგალითად, ერთი ადგილის ჩანაწერების გაერთიანებისას: 100 მ მანძილით DBSCAN 0, 75 და 150 მ-ზე მდებარე წერტილებს ერთ კლასტერად გადააბამს, ეს ხელსაწყო კი არა.
ყოველი წერტილი ხვდება კლასტერში, საჭიროების შემთხვევაში ცალკე კლასტერშიც. ჯგუფების რაოდენობა არასოდეს აღემატება იმას, რასაც კავშირის მეთოდი complete მოგცემდათ.</translation>
    </message>
    <message>
      <source>No two points of a group are further apart than this.</source>
      <translation>ჯგუფის არცერთი ორი წერტილი არ იქნება ერთმანეთისგან ამაზე შორს.</translation>
    </message>
    <message>
      <source>Diameter</source>
      <translation>დიამეტრი</translation>
    </message>
    <message>
      <source>To split it, lower the diameter (DIAMETER).</source>
      <translation>მის დასაყოფად შეამცირეთ დიამეტრი (DIAMETER).</translation>
    </message>
    <message>
      <source>Minimum spanning tree</source>
      <translation>მინიმალური დამფარავი ხე</translation>
    </message>
    <message>
      <source>cluster,mst,shortest open path,network,gaps,chains,single linkage</source>
      <translation>cluster,mst,shortest open path,network,gaps,chains,single linkage,კლასტერი,დამფარავი ხე,უმოკლესი ღია გზა,ქსელი,შუალედები,ჯაჭვები,ერთეული კავშირი</translation>
    </message>
    <message>
      <source>Joins all the points by the shortest possible network, and cuts its longest edges. Use it for groups of any shape that are parted by clear gaps, such as villages, or to get the network itself.
The longest edges usually lead to lone points, so set a smallest cluster: smaller pieces are then noise, and do not use up the number of clusters. The optional lines have LENGTH, and IS_CUT, which is 1 for a cut edge.</source>
      <translation>აერთებს ყველა წერტილს უმოკლესი შესაძლო ქსელით და ჭრის მის უგრძეს წიბოებს (შემაერთებელ ხაზებს). გამოიყენეთ ნებისმიერი ფორმის ჯგუფებისთვის, რომლებსაც მკაფიო შუალედები ყოფს, მაგალითად, სოფლებისთვის, ან თავად ქსელის მისაღებად.
უგრძესი წიბოები, ჩვეულებრივ, განცალკევებულ წერტილებთან მიდის, ამიტომ მიუთითეთ უმცირესი კლასტერის ზომა: მაშინ უფრო პატარა ნაწილები ხმაურად ჩაითვლება და კლასტერების რაოდენობაში არ შევა. თუ ხაზებსაც შექმნით, მათ ექნება ველები LENGTH და IS_CUT; ეს უკანასკნელი გაჭრილი წიბოსთვის 1-ია.</translation>
    </message>
    <message>
      <source>The longest edges are cut until there are this many.</source>
      <translation>უგრძესი წიბოები იჭრება, სანამ ამდენი კლასტერი არ მიიღება.</translation>
    </message>
    <message>
      <source>Every longer edge is cut.</source>
      <translation>ამაზე გრძელი ყველა წიბო იჭრება.</translation>
    </message>
    <message>
      <source>Pieces with fewer points are noise.</source>
      <translation>ნაწილები, რომლებშიც ამაზე ნაკლები წერტილია, ხმაურად ითვლება.</translation>
    </message>
    <message>
      <source>Edges</source>
      <translation>წიბოები</translation>
    </message>
    <message>
      <source>The tree as lines.</source>
      <translation>ხე ხაზების სახით.</translation>
    </message>
    <message>
      <source>Lower the smallest cluster (MIN_SIZE), or raise the cut distance (CUT_DISTANCE).</source>
      <translation>შეამცირეთ უმცირესი კლასტერის ზომა (MIN_SIZE) ან გაზარდეთ გაჭრის მანძილი (CUT_DISTANCE).</translation>
    </message>
    <message>
      <source>OPTICS</source>
      <translation>OPTICS</translation>
    </message>
    <message>
      <source>cluster,density,hot spot,hotspot,reachability,nested,noise</source>
      <translation>cluster,density,hot spot,hotspot,reachability,nested,noise,კლასტერი,სიმჭიდროვე,ცხელი წერტილი,კერა,მიღწევადობა,ჩადგმული,ხმაური</translation>
    </message>
    <message>
      <source>Orders the points so that dense areas show as valleys in a plot, and takes the valleys as clusters. Use it to explore how small hot spots nest inside larger ones; the report draws the plot.
Extraction by xi finds the innermost valleys, at any density: expect many small clusters and much noise, and raise the minimum or xi for fewer. Extraction by eps cuts the plot at one distance, much as DBSCAN does.
OPTICS_ORDER, REACHABILITY and CORE_DISTANCE hold the plot. A reachability is NULL where the ordering had to start afresh.</source>
      <translation>ალაგებს წერტილებს ისე, რომ მჭიდრო არეები გრაფიკზე ხეობებად გამოჩნდეს, და ამ ხეობებს კლასტერებად იღებს. გამოიყენეთ იმის შესასწავლად, როგორ არის პატარა კერები უფრო დიდებში მოქცეული; გრაფიკი ანგარიშშია ნაჩვენები.
xi-ით გამოყოფა ყველაზე შიდა ხეობებს პოულობს, ნებისმიერი სიმჭიდროვისას: მოსალოდნელია ბევრი პატარა კლასტერი და ბევრი ხმაური; ნაკლები კლასტერისთვის გაზარდეთ მინიმუმი ან xi. eps-ით გამოყოფა გრაფიკს ერთ მანძილზე ჭრის, დაახლოებით ისე, როგორც DBSCAN.
გრაფიკის მონაცემებს შეიცავს OPTICS_ORDER, REACHABILITY და CORE_DISTANCE. მიღწევადობა NULL-ია იქ, სადაც დალაგების თავიდან დაწყება გახდა საჭირო.</translation>
    </message>
    <message>
      <source>Density at a point is measured over this many points, itself included, and no valley is narrower. Left empty, it is chosen from the points, or is 5 with extraction by eps.</source>
      <translation>წერტილთან სიმჭიდროვე ამდენი წერტილით იზომება, თავად მისი ჩათვლით, და არცერთი ხეობა ამაზე ვიწრო არ იქნება. თუ ცარიელია, წერტილების მიხედვით შეირჩევა, eps-ით გამოყოფისას კი აიღება 5.</translation>
    </message>
    <message>
      <source>Extraction</source>
      <translation>გამოყოფა</translation>
    </message>
    <message>
      <source>xi: valleys with steep walls. eps: all below one distance.</source>
      <translation>xi: ხეობები ციცაბო კალთებით. eps: ყველაფერი, რაც ერთ მოცემულ მანძილზე დაბლაა.</translation>
    </message>
    <message>
      <source>Distance for extraction by eps</source>
      <translation>მანძილი eps-ით გამოყოფისთვის</translation>
    </message>
    <message>
      <source>Read it off the reachability plot, below the peaks that part the clusters you want.</source>
      <translation>შეარჩიეთ მიღწევადობის გრაფიკზე, იმ პიკებზე დაბლა, რომლებიც სასურველ კლასტერებს ერთმანეთისგან ყოფს.</translation>
    </message>
    <message>
      <source>Steepness for extraction by xi</source>
      <translation>დახრილობა xi-ით გამოყოფისთვის</translation>
    </message>
    <message>
      <source>The share by which reachability must change from one point to the next in a valley's wall.</source>
      <translation>წილი, რომლითაც მიღწევადობა ხეობის კალთაზე ერთი წერტილიდან მეორემდე უნდა შეიცვალოს.</translation>
    </message>
    <message>
      <source>Longest step</source>
      <translation>უგრძესი ნაბიჯი</translation>
    </message>
    <message>
      <source>Points further apart are never linked. Left empty, it is the largest core distance.</source>
      <translation>ამაზე მეტად დაშორებული წერტილები ერთმანეთს არასოდეს უკავშირდება. თუ ცარიელია, აიღება ბირთვის უდიდესი მანძილი.</translation>
    </message>
    <message>
      <source>EPS needs a value when EXTRACTION is eps, and must be empty otherwise.</source>
      <translation>EPS უნდა შეივსოს, როცა EXTRACTION არის eps, სხვა შემთხვევაში კი ცარიელი უნდა დარჩეს.</translation>
    </message>
    <message>
      <source>EPS must not be larger than MAX_EPS.</source>
      <translation>EPS არ უნდა აღემატებოდეს MAX_EPS პარამეტრის მნიშვნელობას.</translation>
    </message>
    <message>
      <source>MAX_EPS was empty, so {distance} is used.</source>
      <translation>MAX_EPS ცარიელი იყო, ამიტომ გამოყენებულია {distance}.</translation>
    </message>
    <message>
      <source>Lower the minimum points (MIN_SIZE) or XI, or raise EPS.</source>
      <translation>შეამცირეთ წერტილების მინიმუმი (MIN_SIZE) ან XI, ან გაზარდეთ EPS.</translation>
    </message>
    <message>
      <source>To split it, lower the minimum points (MIN_SIZE), XI or EPS.</source>
      <translation>მის დასაყოფად შეამცირეთ წერტილების მინიმუმი (MIN_SIZE), XI ან EPS.</translation>
    </message>
    <message>
      <source>Judge clusters (quality)</source>
      <translation>კლასტერების შეფასება (ხარისხი)</translation>
    </message>
    <message>
      <source>cluster,validate,evaluate,compare,silhouette,calinski-harabasz,purity,rand index,f-score</source>
      <translation>cluster,validate,evaluate,compare,silhouette,calinski-harabasz,purity,rand index,f-score,კლასტერი,შემოწმება,შეფასება,შედარება,ხარისხი,სილუეტი,კალინსკი-ჰარაბაში,სისუფთავე,რენდის ინდექსი,f-ზომა</translation>
    </message>
    <message>
      <source>Measures how tight and how well apart the clusters of a layer are, whichever tool made them. Use it to compare several results for the same points.
F0 is the mean distance within clusters, and F1 between them. A low F0/F1, a high silhouette and a high pseudo-F are good. They leave noise out and favour round clusters, so a winding cluster can be right and still score badly. Above 20,000 places, F0, F1 and the silhouette are estimated from a sample, and their errors are stated.
Clumps in random points can score well too, so the table shows what chance would score with as many clusters and as much noise.
If you know the true classes, purity, the adjusted Rand index and the F-score say how well the clusters match them. For each, 1 is perfect.</source>
      <translation>ზომავს, რამდენად კომპაქტური და კარგად გამიჯნულია შრის კლასტერები, რომელი ხელსაწყოთიც არ უნდა იყოს მიღებული. გამოიყენეთ ერთი და იმავე წერტილების რამდენიმე შედეგის შესადარებლად.
F0 საშუალო მანძილია კლასტერების შიგნით, F1 კი მათ შორის. კარგია დაბალი F0/F1, მაღალი სილუეტი და მაღალი ფსევდო-F. ისინი ხმაურს არ ითვალისწინებს და მრგვალ კლასტერებს ანიჭებს უპირატესობას, ამიტომ დაკლაკნილი კლასტერი შეიძლება სწორი იყოს და მაინც დაბალი შეფასება მიიღოს. თუ ადგილები 20 000-ზე მეტია, F0, F1 და სილუეტი შერჩევით ფასდება და მათი ცდომილებებიც მიეთითება.
კარგი შეფასება შემთხვევითი წერტილების გროვებმაც შეიძლება მიიღოს, ამიტომ ცხრილი აჩვენებს, რა შეფასებას მოგცემდათ შემთხვევითობა ამდენივე კლასტერითა და ამდენივე ხმაურით.
თუ ნამდვილი კლასები იცით, სისუფთავე, რენდის შესწორებული ინდექსი და F-ზომა აჩვენებს, რამდენად ემთხვევა მათ კლასტერები. თითოეულისთვის 1 სრულ დამთხვევას ნიშნავს.</translation>
    </message>
    <message>
      <source>Numbers or text. NULL and -1 are noise; 0 is a cluster.</source>
      <translation>რიცხვები ან ტექსტი. NULL და -1 ხმაურია; 0 კლასტერია.</translation>
    </message>
    <message>
      <source>The class that each point really belongs to. Points with NULL or -1 are not compared.</source>
      <translation>კლასი, რომელსაც წერტილი სინამდვილეში ეკუთვნის. წერტილები მნიშვნელობით NULL ან -1 შედარებაში არ მონაწილეობს.</translation>
    </message>
    <message>
      <source>True class field</source>
      <translation>ნამდვილი კლასის ველი</translation>
    </message>
    <message>
      <source>Mean distance within clusters (F0)</source>
      <translation>საშუალო მანძილი კლასტერების შიგნით (F0)</translation>
    </message>
    <message>
      <source>Mean distance between clusters (F1)</source>
      <translation>საშუალო მანძილი კლასტერებს შორის (F1)</translation>
    </message>
    <message>
      <source>Ratio of F0 to F1</source>
      <translation>F0-ის შეფარდება F1-თან</translation>
    </message>
    <message>
      <source>Silhouette by chance</source>
      <translation>სილუეტი შემთხვევითი წერტილებისთვის</translation>
    </message>
    <message>
      <source>Purity</source>
      <translation>სისუფთავე</translation>
    </message>
    <message>
      <source>Adjusted Rand index</source>
      <translation>რენდის შესწორებული ინდექსი</translation>
    </message>
    <message>
      <source>F-score</source>
      <translation>F-ზომა</translation>
    </message>
    <message>
      <source>Measures</source>
      <translation>მაჩვენებლები</translation>
    </message>
    <message>
      <source>The silhouette is not clearly above what chance would score, so it does not show real clusters.</source>
      <translation>სილუეტი შემთხვევით მისაღებ შეფასებას აშკარად არ აღემატება, ამიტომ ნამდვილი კლასტერების არსებობას არ ადასტურებს.</translation>
    </message>
    <message>
      <source>The clusters are well apart, and more so than chance would give.</source>
      <translation>კლასტერები კარგადაა გამიჯნული, უკეთ, ვიდრე შემთხვევით გამოვიდოდა.</translation>
    </message>
    <message>
      <source>The silhouette is above what chance would score, but the clusters touch or overlap.</source>
      <translation>სილუეტი შემთხვევით მისაღებ შეფასებას აღემატება, მაგრამ კლასტერები ერთმანეთს ეხება ან გადაფარავს.</translation>
    </message>
    <message>
      <source>Mean distance between points of one cluster.</source>
      <translation>საშუალო მანძილი ერთი კლასტერის წერტილებს შორის.</translation>
    </message>
    <message>
      <source>Mean distance between points of different clusters.</source>
      <translation>საშუალო მანძილი სხვადასხვა კლასტერის წერტილებს შორის.</translation>
    </message>
    <message>
      <source>Lower is better.</source>
      <translation>რაც ნაკლებია, მით უკეთესია.</translation>
    </message>
    <message>
      <source>From -1 to 1. Higher is better.</source>
      <translation>-1-დან 1-მდე. რაც მეტია, მით უკეთესია.</translation>
    </message>
    <message>
      <source>Higher is better, for the same points.</source>
      <translation>ერთი და იმავე წერტილებისთვის რაც მეტია, მით უკეთესია.</translation>
    </message>
    <message>
      <source>Share of points in their cluster's main class.</source>
      <translation>იმ წერტილების წილი, რომლებიც თავიანთი კლასტერის მთავარ კლასს ეკუთვნის.</translation>
    </message>
    <message>
      <source>1 is a perfect match, and 0 is chance.</source>
      <translation>1 სრული დამთხვევაა, 0 კი შემთხვევითი.</translation>
    </message>
    <message>
      <source>Agreement over pairs of points, from 0 to 1.</source>
      <translation>თანხვედრა წერტილთა წყვილების მიხედვით, 0-დან 1-მდე.</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>მაჩვენებელი</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>მნიშვნელობა</translation>
    </message>
    <message>
      <source>By chance</source>
      <translation>შემთხვევითი</translation>
    </message>
    <message>
      <source>How to read it</source>
      <translation>როგორ გავიგოთ</translation>
    </message>
    <message>
      <source>F0, F1 and the silhouette are estimated from a sample of {count} points, each compared with all the others. The figure after each is its standard error.</source>
      <translation>F0, F1 და სილუეტი შეფასებულია {count} წერტილისგან შემდგარი შერჩევით; თითოეული წერტილი ყველა დანარჩენს შედარდა. ყოველი მაჩვენებლის შემდეგ მისი სტანდარტული ცდომილებაა მითითებული.</translation>
    </message>
    <message>
      <source>Points without a true class, left out of that comparison: {count}.</source>
      <translation>ნამდვილი კლასის არმქონე წერტილები, რომლებიც ამ შედარებაში არ მონაწილეობს: {count}.</translation>
    </message>
    <message>
      <source>No sampling was needed.</source>
      <translation>შერჩევის აღება საჭირო არ გახდა.</translation>
    </message>
    <message>
      <source>By chance is a rough score for random points, with as many clusters and as much noise.</source>
      <translation>„შემთხვევითი“ მიახლოებითი შეფასებაა შემთხვევითი წერტილებისთვის, ამდენივე კლასტერითა და ამდენივე ხმაურით.</translation>
    </message>
    <message>
      <source>The measures of distance leave noise out, and favour round clusters.</source>
      <translation>მანძილის მაჩვენებლები ხმაურს არ ითვალისწინებს და მრგვალ კლასტერებს ანიჭებს უპირატესობას.</translation>
    </message>
    <message>
      <source>Most of them need at least two clusters.</source>
      <translation>მათ უმეტესობას სულ მცირე ორი კლასტერი სჭირდება.</translation>
    </message>
    <message>
      <source>Against the true classes, noise counts as wrong.</source>
      <translation>ნამდვილ კლასებთან შედარებისას ხმაური შეცდომად ითვლება.</translation>
    </message>
    <message>
      <source>Regions that are alike</source>
      <translation>ერთგვაროვანი რეგიონები</translation>
    </message>
    <message>
      <source>Regions</source>
      <translation>რეგიონები</translation>
    </message>
    <message>
      <source>cluster,region,regionalization,contiguous,spatially constrained,multivariate,skater,ward,max-p,minimum population,aggregate,polygons</source>
      <translation>cluster,region,regionalization,contiguous,spatially constrained,multivariate,skater,ward,max-p,minimum population,aggregate,polygons,კლასტერი,რეგიონი,დარაიონება,მომიჯნავე,სივრცითი შეზღუდვა,მრავალგანზომილებიანი,უორდი,მინიმალური მოსახლეობა,აგრეგირება,პოლიგონები</translation>
    </message>
    <message>
      <source>Joins neighbouring polygons or points into regions that are alike in the fields you choose. Every region is in one piece.
Give a number of regions, or a minimum load, such as 5,000 people, for as many regions as fit, or give both. Without attributes, the regions are compact.
The report shows what sets each region apart, and how much is explained by other numbers of regions.
An island counts as a neighbour of the nearest polygon. For zones of equal population, use Districts of equal load.</source>
      <translation>მეზობელ პოლიგონებს ან წერტილებს აერთიანებს რეგიონებად, რომლებიც თქვენ მიერ არჩეული ველების მიხედვით ერთგვაროვანია. ყოველი რეგიონი ერთიანია.
მიუთითეთ რეგიონების რაოდენობა, ან მინიმალური დატვირთვა (მაგალითად, 5000 ადამიანი), რომ რაც შეიძლება მეტი რეგიონი მიიღოთ, ან ორივე. ატრიბუტების გარეშე რეგიონები კომპაქტური გამოდის.
ანგარიში აჩვენებს, რით გამოირჩევა თითოეული რეგიონი და რამდენს ახსნიდა მეტი ან ნაკლები რეგიონი.
კუნძული უახლოესი პოლიგონის მეზობლად ითვლება. თანაბარი მოსახლეობის ზონებისთვის გამოიყენეთ „თანაბარი დატვირთვის ოლქები“.</translation>
    </message>
    <message>
      <source>Numeric fields in which a region should be alike. They are standardised, so each counts the same. Rows with a NULL in one are left out.</source>
      <translation>რიცხვითი ველები, რომელთა მიხედვითაც რეგიონი ერთგვაროვანი უნდა იყოს. ისინი სტანდარტიზდება, ამიტომ ყველას თანაბარი გავლენა აქვს. სტრიქონები, რომლებსაც რომელიმე მათგანში NULL აქვს, გამოიტოვება.</translation>
    </message>
    <message>
      <source>Leave it empty for as many as the minimum load allows.</source>
      <translation>დატოვეთ ცარიელი, რომ იმდენი შეიქმნას, რამდენის საშუალებასაც მინიმალური დატვირთვა იძლევა.</translation>
    </message>
    <message>
      <source>No region has fewer rows, or a lower sum of the weight field.</source>
      <translation>არცერთ რეგიონს არ ექნება ამაზე ნაკლები სტრიქონი ან წონის ველის ნაკლები ჯამი.</translation>
    </message>
    <message>
      <source>What the minimum load counts, such as people. It does not count in how alike rows are. Rows with a NULL or negative weight are left out.</source>
      <translation>რით იზომება მინიმალური დატვირთვა, მაგალითად, მოსახლეობით. სტრიქონების მსგავსებაზე გავლენას არ ახდენს. სტრიქონები, რომელთა წონა NULL ან უარყოფითია, გამოიტოვება.</translation>
    </message>
    <message>
      <source>best: builds regions, then improves them by moving rows across the borders. ward and skater: the classic methods, as in scikit-learn and GeoDa. They take no minimum load.</source>
      <translation>best: აგებს რეგიონებს, შემდეგ კი მათ საზღვრებზე სტრიქონების გადატანით აუმჯობესებს. ward და skater: კლასიკური მეთოდები, როგორც scikit-learn-სა და GeoDa-ში. მათთან მინიმალური დატვირთვა არ გამოიყენება.</translation>
    </message>
    <message>
      <source>Number of regions</source>
      <translation>რეგიონების რაოდენობა</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>მეთოდი</translation>
    </message>
    <message>
      <source>Share of the variance that the regions explain</source>
      <translation>რეგიონებით ახსნილი დისპერსიის წილი</translation>
    </message>
    <message>
      <source>Set CLUSTERS, MIN_LOAD, or both.</source>
      <translation>მიუთითეთ CLUSTERS, MIN_LOAD ან ორივე.</translation>
    </message>
    <message>
      <source>only best can keep a minimum load (MIN_LOAD)</source>
      <translation>მინიმალური დატვირთვის (MIN_LOAD) დაცვა მხოლოდ best მეთოდს შეუძლია</translation>
    </message>
    <message>
      <source>The regions explain {share:.1%} of the variance.</source>
      <translation>რეგიონებით აიხსნება დისპერსიის {share:.1%}.</translation>
    </message>
    <message>
      <source>These attributes are the same in every row, so they do not count: {names}.</source>
      <translation>ეს ატრიბუტები ყველა სტრიქონში ერთნაირია, ამიტომ შედეგზე არ მოქმედებს: {names}.</translation>
    </message>
    <message>
      <source>Variance explained</source>
      <translation>ახსნილი დისპერსია</translation>
    </message>
    <message>
      <source>Scan statistic (disease clusters)</source>
      <translation>სკანირების სტატისტიკა (დაავადების კლასტერები)</translation>
    </message>
    <message>
      <source>kulldorff,satscan,disease,outbreak,relative risk,poisson,bernoulli,space-time</source>
      <translation>kulldorff,satscan,disease,outbreak,relative risk,poisson,bernoulli,space-time,კულდორფი,სკანირება,დაავადება,აფეთქება,ეპიდაფეთქება,ფარდობითი რისკი,პუასონი,ბერნული,სივრცე-დრო</translation>
    </message>
    <message>
      <source>Finds areas with more cases than the people at risk explain, and gives their relative risk. It tries circles of every size around every place (Kulldorff's scan statistic).
Choose one thing to compare the cases with: a population, controls, or dates. With dates it finds outbreaks: more cases than is usual for that place and that time.
Clusters do not overlap, and number 1 is the most likely. Each has OBSERVED, EXPECTED, RELATIVE_RISK, LLR (the log likelihood ratio) and P_VALUE, which allows for all the circles that were tried.</source>
      <translation>პოულობს არეებს, სადაც შემთხვევები მეტია, ვიდრე რისკის ქვეშ მყოფი მოსახლეობით აიხსნება, და ითვლის მათ ფარდობით რისკს. ყოველი ადგილის გარშემო ყველა ზომის წრეს ცდის (კულდორფის სკანირების სტატისტიკა).
აირჩიეთ ერთი რამ, რასაც შემთხვევები შედარდება: მოსახლეობა, საკონტროლო ჯგუფი ან თარიღები. თარიღებით ის აფეთქებებს პოულობს: როცა შემთხვევები მეტია, ვიდრე ამ ადგილისა და ამ დროისთვისაა ჩვეული.
კლასტერები ერთმანეთს არ გადაფარავს, ნომერი 1 კი ყველაზე სავარაუდოა. თითოეულს აქვს OBSERVED, EXPECTED, RELATIVE_RISK, LLR (დასაჯერობის შეფარდების ლოგარითმი) და P_VALUE, რომელიც ყველა ნაცად წრეს ითვალისწინებს.</translation>
    </message>
    <message>
      <source>The number of cases in each row. If empty, each row is one case.</source>
      <translation>შემთხვევების რაოდენობა თითოეულ სტრიქონში. თუ ცარიელია, ყოველი სტრიქონი ერთი შემთხვევაა.</translation>
    </message>
    <message>
      <source>The people at risk in each row, cases included (the Poisson model).</source>
      <translation>რისკის ქვეშ მყოფი მოსახლეობა თითოეულ სტრიქონში, შემთხვევების ჩათვლით (პუასონის მოდელი).</translation>
    </message>
    <message>
      <source>The number of people in each row who are not cases (the Bernoulli model).</source>
      <translation>თითოეულ სტრიქონში იმ ადამიანების რაოდენობა, რომლებიც შემთხვევებში არ შედიან (ბერნულის მოდელი).</translation>
    </message>
    <message>
      <source>The date of each row's cases (the space-time permutation model).</source>
      <translation>თითოეული სტრიქონის შემთხვევების თარიღი (სივრცულ-დროითი გადანაცვლებების მოდელი).</translation>
    </message>
    <message>
      <source>The longest that a cluster may last. If empty, a quarter of the whole period.</source>
      <translation>კლასტერის უდიდესი დასაშვები ხანგრძლივობა. თუ ცარიელია, აიღება მთელი პერიოდის მეოთხედი.</translation>
    </message>
    <message>
      <source>Times are rounded to this. If empty, to one unit, or to about a tenth of a longer window.</source>
      <translation>დრო ამ ბიჯამდე მრგვალდება. თუ ცარიელია, ბიჯი ერთი ერთეულია, გრძელი ფანჯრისას კი მისი დაახლოებით მეათედი.</translation>
    </message>
    <message>
      <source>With dates: look only for clusters that reach the last date, as in daily surveillance.</source>
      <translation>თარიღების გამოყენებისას: მოიძებნება მხოლოდ ის კლასტერები, რომლებიც ბოლო თარიღამდე გრძელდება, როგორც ყოველდღიური ზედამხედველობისას.</translation>
    </message>
    <message>
      <source>No circle is larger. It makes a scan of many places much faster.</source>
      <translation>არცერთი წრე ამაზე დიდი არ იქნება. ბევრი ადგილის სკანირებას მნიშვნელოვნად აჩქარებს.</translation>
    </message>
    <message>
      <source>No circle holds more of the population. With dates, this is a share of the cases.</source>
      <translation>არცერთი წრე არ მოიცავს მოსახლეობის (თარიღების გამოყენებისას — შემთხვევების) ამაზე დიდ წილს.</translation>
    </message>
    <message>
      <source>How many random maps the result is compared with. With 999, the lowest p is 0.001.</source>
      <translation>რამდენ შემთხვევით რუკას შედარდება შედეგი. თუ 999-ია, უმცირესი p არის 0.001.</translation>
    </message>
    <message>
      <source>Step of time</source>
      <translation>დროის ბიჯი</translation>
    </message>
    <message>
      <source>Largest share at risk (%)</source>
      <translation>რისკის ქვეშ მყოფთა უდიდესი წილი (%)</translation>
    </message>
    <message>
      <source>Replications</source>
      <translation>გამეორებების რაოდენობა</translation>
    </message>
    <message>
      <source>Cases field</source>
      <translation>შემთხვევების ველი</translation>
    </message>
    <message>
      <source>Population field</source>
      <translation>მოსახლეობის ველი</translation>
    </message>
    <message>
      <source>Or: controls field</source>
      <translation>ან: საკონტროლო ჯგუფის ველი</translation>
    </message>
    <message>
      <source>Time window</source>
      <translation>დროის ფანჯარა</translation>
    </message>
    <message>
      <source>The unit of the time window and of durations.</source>
      <translation>დროის ფანჯრისა და ხანგრძლივობის ერთეული.</translation>
    </message>
    <message>
      <source>Only ongoing clusters</source>
      <translation>მხოლოდ მიმდინარე კლასტერები</translation>
    </message>
    <message>
      <source>Largest radius</source>
      <translation>უდიდესი რადიუსი</translation>
    </message>
    <message>
      <source>Log likelihood ratio of the most likely cluster</source>
      <translation>ყველაზე სავარაუდო კლასტერის დასაჯერობის შეფარდების ლოგარითმი</translation>
    </message>
    <message>
      <source>P-value of the most likely cluster</source>
      <translation>ყველაზე სავარაუდო კლასტერის p-მნიშვნელობა</translation>
    </message>
    <message>
      <source>{name} needs a DATETIME_FIELD.</source>
      <translation>{name} პარამეტრს დროის ველი (DATETIME_FIELD) სჭირდება.</translation>
    </message>
    <message>
      <source>Choose one thing to compare the cases with: POPULATION_FIELD, CONTROLS_FIELD or DATETIME_FIELD.</source>
      <translation>აირჩიეთ ერთი რამ, რასაც შემთხვევები შედარდება: POPULATION_FIELD, CONTROLS_FIELD ან DATETIME_FIELD.</translation>
    </message>
    <message>
      <source>In no cluster</source>
      <translation>კლასტერების გარეთ</translation>
    </message>
    <message>
      <source>relative risk</source>
      <translation>ფარდობითი რისკი</translation>
    </message>
    <message>
      <source>ST-DBSCAN (space and time)</source>
      <translation>ST-DBSCAN (სივრცე და დრო)</translation>
    </message>
    <message>
      <source>cluster,density,time,temporal,outbreak,near repeat,hot spot</source>
      <translation>cluster,density,time,temporal,outbreak,near repeat,hot spot,კლასტერი,სიმჭიდროვე,დრო,დროითი,აფეთქება,ახლო განმეორება,ცხელი წერტილი,კერა</translation>
    </message>
    <message>
      <source>Finds events that are close in both place and time, such as a spate of robberies or an outbreak.
It is DBSCAN in which neighbours must also lie within the time window. Like the distance, the window bounds each step of a chain, so a cluster can last much longer. The outputs of centres and outlines give each cluster's start, end and duration.
To find where a tracked animal or vehicle stops, use the stops tool. ST-DBSCAN counts points, so its answer depends on how often the position is recorded, and its clusters can overlap in time.</source>
      <translation>პოულობს მოვლენებს, რომლებიც ერთმანეთთან ახლოსაა როგორც სივრცეში, ისე დროში, მაგალითად, ძარცვების სერიას ან დაავადების აფეთქებას.
ეს არის DBSCAN, რომელშიც მეზობლები დროის ფანჯრის ფარგლებშიც უნდა იყოს. მანძილის მსგავსად, ფანჯარა ჯაჭვის თითოეულ ნაბიჯს ზღუდავს, ამიტომ კლასტერი შეიძლება ბევრად დიდხანს გაგრძელდეს. ცენტრებისა და კონტურების შრეებში მოცემულია ყოველი კლასტერის დასაწყისი, დასასრული და ხანგრძლივობა.
იმის გასაგებად, სად ჩერდება ცხოველი ან სატრანსპორტო საშუალება, გამოიყენეთ „გაჩერებების პოვნა ტრეკებში“. ST-DBSCAN წერტილებს ითვლის, ამიტომ მისი პასუხი დამოკიდებულია იმაზე, რამდენად ხშირად იწერება მდებარეობა, მისმა კლასტერებმა კი დროში შეიძლება ერთმანეთი გადაფაროს.</translation>
    </message>
    <message>
      <source>A date, a date and time, text like 2024-03-31 14:05, or seconds or milliseconds since 1970.</source>
      <translation>თარიღი, თარიღი და დრო, ტექსტი, როგორიცაა 2024-03-31 14:05, ან 1970 წლიდან გასული წამები თუ მილიწამები.</translation>
    </message>
    <message>
      <source>Neighbours are at most this far apart in time.</source>
      <translation>მეზობლებს შორის დროის სხვაობა ამას არ აღემატება.</translation>
    </message>
    <message>
      <source>Raise MIN_SIZE, or lower EPS or TIME_WINDOW.</source>
      <translation>გაზარდეთ MIN_SIZE, ან შეამცირეთ EPS ან TIME_WINDOW.</translation>
    </message>
    <message>
      <source>Raise the search distance (EPS) or the time window (TIME_WINDOW), or lower MIN_SIZE.</source>
      <translation>გაზარდეთ ძებნის მანძილი (EPS) ან დროის ფანჯარა (TIME_WINDOW), ან შეამცირეთ MIN_SIZE.</translation>
    </message>
    <message>
      <source>Find stops in tracks</source>
      <translation>გაჩერებების პოვნა ტრეკებში</translation>
    </message>
    <message>
      <source>stay point,staypoint,stop detection,stopover,dwell,visits,sites,gps,gpx,movebank,animal,trajectory</source>
      <translation>stay point,staypoint,stop detection,stopover,dwell,visits,sites,gps,gpx,movebank,animal,trajectory,გაჩერება,გაჩერების წერტილი,გაჩერებების პოვნა,შესვენება,დაყოვნება,ვიზიტები,ადგილები,ცხოველი,ტრაექტორია,ტრეკი</translation>
    </message>
    <message>
      <source>Finds where an animal, a person or a vehicle stopped, for how long, and how often it came back.
A stop, or stay point, is a run of fixes that stay within the radius of their centre for at least the shortest stop. A lone wild fix does not end it, and the rate of fixes does not matter. Stops at one place, of any track, share a site.
The time and the track are found by themselves in Movebank and GPX files. Each fix gets its stop (CLUSTER_ID), its SITE_ID, and the number of the VISIT. Fixes on the move get NULL. The report has a timeline for each track.</source>
      <translation>პოულობს, სად გაჩერდა ცხოველი, ადამიანი ან სატრანსპორტო საშუალება, რამდენ ხანს და რამდენად ხშირად ბრუნდებოდა იქ.
გაჩერება არის ზედიზედ მიღებული ფიქსაციები (ჩაწერილი მდებარეობები), რომლებიც თავიანთი ცენტრიდან რადიუსის ფარგლებში რჩება სულ მცირე უმოკლესი გაჩერების განმავლობაში. ცალკეული ამოვარდნილი ფიქსაცია მას არ წყვეტს, ფიქსაციების სიხშირეს კი მნიშვნელობა არ აქვს. ერთსა და იმავე წერტილთან მომხდარი გაჩერებები, რომელ ტრეკსაც არ უნდა ეკუთვნოდეს, ერთ ადგილად ერთიანდება.
Movebank-ისა და GPX ფაილებში დრო და ტრეკი ავტომატურად მოიძებნება. ყოველი ფიქსაცია იღებს თავის გაჩერებას (CLUSTER_ID), ადგილს (SITE_ID) და ვიზიტის ნომერს (VISIT). მოძრაობისას მიღებული ფიქსაციები იღებს NULL-ს. ანგარიშში ყოველი ტრეკის დროის სკალაა მოცემული.</translation>
    </message>
    <message>
      <source>Empty: the field that is named like a time, such as timestamp.</source>
      <translation>თუ ცარიელია: ველი, რომლის სახელიც დროზე მიუთითებს, მაგალითად, timestamp.</translation>
    </message>
    <message>
      <source>Which animal or device each fix belongs to. Empty: a field with a usual name, such as individual-local-identifier or track_fid. Without one, all the fixes are one track.</source>
      <translation>რომელ ცხოველს ან მოწყობილობას ეკუთვნის თითოეული ფიქსაცია. თუ ცარიელია: გავრცელებული სახელის მქონე ველი, მაგალითად, individual-local-identifier ან track_fid. თუ ასეთი არ არის, ყველა ფიქსაცია ერთ ტრეკად ითვლება.</translation>
    </message>
    <message>
      <source>How far from its centre a stop may reach. Use at least three times the GPS error.</source>
      <translation>რამდენად შორს შეიძლება ვრცელდებოდეს გაჩერება თავისი ცენტრიდან. აიღეთ GPS-ის ცდომილებაზე სულ მცირე სამჯერ მეტი.</translation>
    </message>
    <message>
      <source>From the first fix to the last. Empty: about two intervals between fixes, and 5 minutes or more.</source>
      <translation>პირველი ფიქსაციიდან ბოლომდე. თუ ცარიელია: ფიქსაციებს შორის დაახლოებით ორი ინტერვალი, მაგრამ არანაკლებ 5 წუთისა.</translation>
    </message>
    <message>
      <source>A longer time without fixes ends a stop. Empty: 4.5 times that track's usual interval, or the shortest stop if that is longer.</source>
      <translation>ფიქსაციების გარეშე გასული ამაზე მეტი დრო გაჩერებას ასრულებს. თუ ცარიელია: ამ ტრეკის ჩვეულ ინტერვალზე 4.5-ჯერ მეტი, ან უმოკლესი გაჩერება, თუ ის უფრო ხანგრძლივია.</translation>
    </message>
    <message>
      <source>Track field</source>
      <translation>ტრეკის ველი</translation>
    </message>
    <message>
      <source>Radius of a stop</source>
      <translation>გაჩერების რადიუსი</translation>
    </message>
    <message>
      <source>Shortest stop</source>
      <translation>უმოკლესი გაჩერება</translation>
    </message>
    <message>
      <source>The unit of the shortest stop, the longest gap, and all durations.</source>
      <translation>უმოკლესი გაჩერების, უგრძესი წყვეტისა და ყველა ხანგრძლივობის ერთეული.</translation>
    </message>
    <message>
      <source>Number of sites</source>
      <translation>ადგილების რაოდენობა</translation>
    </message>
    <message>
      <source>A point for each place with stops, with its visits and the total time spent there.</source>
      <translation>თითო წერტილი გაჩერებების ყოველი ადგილისთვის, ვიზიტების რაოდენობითა და იქ გატარებული ჯამური დროით.</translation>
    </message>
    <message>
      <source>it must be above 0</source>
      <translation>უნდა იყოს 0-ზე მეტი</translation>
    </message>
    <message>
      <source>Fixes: {fixes}. Stops: {stops}. Sites: {sites}.</source>
      <translation>ფიქსაციები: {fixes}. გაჩერებები: {stops}. ადგილები: {sites}.</translation>
    </message>
    <message>
      <source>The time comes from {time}, and the track from {track}.</source>
      <translation>დრო აღებულია ველიდან {time}, ტრეკი კი ველიდან {track}.</translation>
    </message>
    <message>
      <source>The time comes from {time}. All the fixes are taken for one track.</source>
      <translation>დრო აღებულია ველიდან {time}. ყველა ფიქსაცია ერთ ტრეკად ითვლება.</translation>
    </message>
    <message>
      <source>The shortest stop (MIN_DURATION) is {minutes} minutes, chosen from the rate of fixes.</source>
      <translation>უმოკლესი გაჩერება (MIN_DURATION) არის {minutes} წუთი; ის ფიქსაციების სიხშირის მიხედვით შეირჩა.</translation>
    </message>
    <message>
      <source>Wild fixes, which are left out of their stops: {count}.</source>
      <translation>ამოვარდნილი ფიქსაციები, რომლებიც გაჩერებებში არ ჩაითვალა: {count}.</translation>
    </message>
    <message>
      <source>The fixes keep jumping to and fro, as if from several tracks. Set the track field (GROUP_FIELD).</source>
      <translation>ფიქსაციები გამუდმებით აქეთ-იქით ხტის, თითქოს რამდენიმე ტრეკს ეკუთვნოდეს. მიუთითეთ ტრეკის ველი (GROUP_FIELD).</translation>
    </message>
    <message>
      <source>Raise the radius (RADIUS) or the longest gap (MAX_GAP), or lower the shortest stop (MIN_DURATION).</source>
      <translation>გაზარდეთ რადიუსი (RADIUS) ან უგრძესი წყვეტა (MAX_GAP), ან შეამცირეთ უმოკლესი გაჩერება (MIN_DURATION).</translation>
    </message>
    <message>
      <source>There is no stop.</source>
      <translation>გაჩერება არ მოიძებნა.</translation>
    </message>
    <message>
      <source>Tracks without a stop: {names}.</source>
      <translation>ტრეკები გაჩერების გარეშე: {names}.</translation>
    </message>
    <message>
      <source>Summarise clusters (centres and outlines)</source>
      <translation>კლასტერების შეჯამება (ცენტრები და კონტურები)</translation>
    </message>
    <message>
      <source>cluster,summary,aggregate,centroid,mean,median,medoid,convex,concave,hull,voronoi,area,density</source>
      <translation>cluster,summary,aggregate,centroid,mean,median,medoid,convex,concave,hull,voronoi,area,density,კლასტერი,შეჯამება,აგრეგირება,ცენტროიდი,საშუალო,მედიანა,მედოიდი,ამოზნექილი,ჩაზნექილი,გარსი,კონტური,ვორონოი,ფართობი,სიმჭიდროვე</translation>
    </message>
    <message>
      <source>Turns clustered points into one marker and one outline for each cluster. The clusters may come from any tool, or be any field that puts points into groups.
Each row has the cluster's count of points; its radius, from the centre to the farthest point; its standard distance, the typical distance from the centre; and the area and density of its outline. They are metres, square metres and points per square kilometre, whatever the CRS.
A cluster on one spot or one line gets a slightly widened outline, so that it can be seen, and no density.</source>
      <translation>კლასტერებად დაყოფილი წერტილებიდან ყოველი კლასტერისთვის თითო მარკერსა და თითო კონტურს ქმნის. კლასტერები შეიძლება ნებისმიერი ხელსაწყოთი იყოს მიღებული; გამოდგება ნებისმიერი ველიც, რომელიც წერტილებს ჯგუფებად ყოფს.
ყოველ სტრიქონში მოცემულია კლასტერის წერტილების რაოდენობა; რადიუსი, ანუ მანძილი ცენტრიდან უშორეს წერტილამდე; სტანდარტული მანძილი, ანუ ტიპური დაშორება ცენტრიდან; აგრეთვე კონტურის ფართობი და სიმჭიდროვე. საკოორდინატო სისტემის მიუხედავად, ერთეულებია მეტრი, კვადრატული მეტრი და წერტილი კვადრატულ კილომეტრზე.
ერთ ადგილას ან ერთ ხაზზე მდებარე კლასტერის კონტური ოდნავ ფართოვდება, რომ გამოჩნდეს, სიმჭიდროვე კი მისთვის არ გამოითვლება.</translation>
    </message>
    <message>
      <source>Numbers or text. NULL, an empty cell and -1 are noise, which is left out. 0 is a cluster.</source>
      <translation>რიცხვები ან ტექსტი. NULL, ცარიელი უჯრა და -1 ხმაურია და გამოიტოვება. 0 კლასტერია.</translation>
    </message>
    <message>
      <source>mean: the centre of gravity. median: the place with the least total distance, which resists outliers. medoid: the best such place among the points. box, circle: the middle of the smallest one around them.</source>
      <translation>mean: სიმძიმის ცენტრი. median: ადგილი, საიდანაც მანძილების ჯამი უმცირესია; ამოვარდნილი წერტილები მასზე ნაკლებად მოქმედებს. medoid: საუკეთესო ასეთი ადგილი თავად წერტილებს შორის. box, circle: წერტილების მომცველი უმცირესი მართკუთხედის ან წრის ცენტრი.</translation>
    </message>
    <message>
      <source>Gives each cluster's start, end and duration. Rows without a time are left out.</source>
      <translation>იძლევა ყოველი კლასტერის დასაწყისს, დასასრულსა და ხანგრძლივობას. დროის არმქონე სტრიქონები გამოიტოვება.</translation>
    </message>
    <message>
      <source>Kind of centre</source>
      <translation>ცენტრის სახეობა</translation>
    </message>
    <message>
      <source>The unit of durations.</source>
      <translation>ხანგრძლივობის ერთეული.</translation>
    </message>
    <message>
      <source>There is nothing to write. Set CENTERS, OUTLINES or both.</source>
      <translation>ჩასაწერი არაფერია. მიუთითეთ CENTERS, OUTLINES ან ორივე.</translation>
    </message>
    <message>
      <source>No point has a cluster in the field {name}, so the outputs are empty.</source>
      <translation>ველში {name} კლასტერი არცერთ წერტილს არ აქვს, ამიტომ შედეგები ცარიელია.</translation>
    </message>
    <message>
      <source>Thin markers for every scale</source>
      <translation>მარკერების გამეჩხერება ყველა მასშტაბისთვის</translation>
    </message>
    <message>
      <source>thin,declutter,overlap,generalize,generalise,zoom,scale,markers,labels,cluster</source>
      <translation>thin,declutter,overlap,generalize,generalise,zoom,scale,markers,labels,cluster,გამეჩხერება,განტვირთვა,გადაფარვა,გენერალიზაცია,მიახლოება,მასშტაბი,მარკერები,წარწერები,კლასტერი</translation>
    </message>
    <message>
      <source>Shows the most important points without overlap, at every map scale. Zoom in, and more appear.
Each point gets MAX_SCALE: with 50000, it shows at 1:50,000 and closer. The markers are real points, and are never moved. Each hidden point is within twice the spacing of one that shows. Of several points on one spot, only the most important ever shows, and the others get 0.
The result has every row, and a style that follows the scale of the map or the print layout.</source>
      <translation>რუკის ნებისმიერ მასშტაბში გადაფარვის გარეშე აჩვენებს ყველაზე მნიშვნელოვან წერტილებს. მიახლოებისას მეტი წერტილი ჩნდება.
ყოველი წერტილი იღებს MAX_SCALE მნიშვნელობას: თუ ის 50000-ია, წერტილი ჩანს 1:50 000 და უფრო მსხვილ მასშტაბში. მარკერები ნამდვილი წერტილებია და არასოდეს გადაადგილდება. ყოველი დამალული წერტილი რომელიმე ხილულიდან მაქსიმუმ ორმაგ დაშორებაზეა. ერთ ადგილას მდებარე რამდენიმე წერტილიდან მხოლოდ ყველაზე მნიშვნელოვანი გამოჩნდება, დანარჩენები კი იღებს 0-ს.
შედეგი შეიცავს ყველა სტრიქონს და სტილს, რომელიც რუკის ან საბეჭდი მაკეტის მასშტაბს მიჰყვება.</translation>
    </message>
    <message>
      <source>The least distance between two markers on the screen or the paper.</source>
      <translation>უმცირესი მანძილი ორ მარკერს შორის ეკრანზე ან ქაღალდზე.</translation>
    </message>
    <message>
      <source>A number, such as a population. Higher values get the room first, and NULL gets it last.</source>
      <translation>რიცხვი, მაგალითად, მოსახლეობა. ადგილი ჯერ მაღალ მნიშვნელობებს ეთმობა, NULL-ს კი ბოლოს.</translation>
    </message>
    <message>
      <source>Each marker shows how many points it stands for. The numbers go into the field COUNTS.</source>
      <translation>ყოველი მარკერი აჩვენებს, რამდენ წერტილს წარმოადგენს. რიცხვები იწერება ველში COUNTS.</translation>
    </message>
    <message>
      <source>Write the number of points on each marker</source>
      <translation>წერტილების რაოდენობის ჩვენება ყოველ მარკერზე</translation>
    </message>
    <message>
      <source>Spacing on the map (mm)</source>
      <translation>დაშორება რუკაზე (მმ)</translation>
    </message>
    <message>
      <source>Priority field</source>
      <translation>პრიორიტეტის ველი</translation>
    </message>
    <message>
      <source>Lower values come first</source>
      <translation>უპირატესობა დაბალ მნიშვნელობებს</translation>
    </message>
    <message>
      <source>For a rank, where 1 is the most important.</source>
      <translation>რანგისთვის, სადაც 1 ყველაზე მნიშვნელოვანია.</translation>
    </message>
    <message>
      <source>Number of points that never show</source>
      <translation>იმ წერტილების რაოდენობა, რომლებიც არასოდეს ჩანს</translation>
    </message>
    <message>
      <source>Every input row, with the scale from which it shows.</source>
      <translation>ყველა საწყისი სტრიქონი იმ მასშტაბით, რომლიდანაც ის ჩანს.</translation>
    </message>
    <message>
      <source>Markers</source>
      <translation>მარკერები</translation>
    </message>
    <message>
      <source>Markers at each scale: {counts}.</source>
      <translation>მარკერები თითოეულ მასშტაბში: {counts}.</translation>
    </message>
    <message>
      <source>Points that never show, as another lies on them: {count}.</source>
      <translation>წერტილები, რომლებიც არასოდეს ჩანს, რადგან მათ სხვა წერტილი ფარავს: {count}.</translation>
    </message>
    <message>
      <source>The coordinates are taken for metres. If they are not, the spacing on the map will be wrong.</source>
      <translation>კოორდინატები მეტრებადაა მიჩნეული. თუ ეს ასე არ არის, რუკაზე დაშორება არასწორი იქნება.</translation>
    </message>
    <message>
      <source>{label} (metres)</source>
      <translation>{label} (მეტრი)</translation>
    </message>
    <message>
      <source>seconds</source>
      <translation>წამი</translation>
    </message>
    <message>
      <source>minutes</source>
      <translation>წუთი</translation>
    </message>
    <message>
      <source>hours</source>
      <translation>საათი</translation>
    </message>
    <message>
      <source>days</source>
      <translation>დღე</translation>
    </message>
    <message>
      <source>weeks</source>
      <translation>კვირა</translation>
    </message>
    <message>
      <source>Set either {first} or {second}, and leave the other empty.</source>
      <translation>მიუთითეთ ან {first}, ან {second}, მეორე კი ცარიელი დატოვეთ.</translation>
    </message>
    <message>
      <source>choose a layer or a file</source>
      <translation>აირჩიეთ შრე ან ფაილი</translation>
    </message>
    <message>
      <source>it needs a value</source>
      <translation>საჭიროა მნიშვნელობის მითითება</translation>
    </message>
    <message>
      <source>'{value}' is not one of {words}</source>
      <translation>„{value}“ არ არის დასაშვებ მნიშვნელობებს შორის: {words}</translation>
    </message>
    <message>
      <source>'{value}' is not a known CRS</source>
      <translation>„{value}“ უცნობი საკოორდინატო სისტემაა</translation>
    </message>
    <message>
      <source>'{value}' is not a number, such as 250 or 0.5</source>
      <translation>„{value}“ არ არის რიცხვი, როგორიცაა 250 ან 0.5</translation>
    </message>
    <message>
      <source>{value} is not a whole number</source>
      <translation>{value} მთელი რიცხვი არ არის</translation>
    </message>
    <message>
      <source>it must be at least {least:.10g}, not {value}</source>
      <translation>უნდა იყოს სულ მცირე {least:.10g}, მითითებულია კი {value}</translation>
    </message>
    <message>
      <source>it must be at most {most:.10g}, not {value}</source>
      <translation>უნდა იყოს არაუმეტეს {most:.10g}, მითითებულია კი {value}</translation>
    </message>
    <message>
      <source>The loads cannot be met, as the network has no way from some centres to {count} of the points that they would have to take. Loosen the limits, or leave out the centres on pieces that are cut off.</source>
      <translation>დატვირთვების დაცვა შეუძლებელია, რადგან ქსელში ზოგიერთი ცენტრიდან გზა არ მიდის {count} წერტილამდე, რომლებიც მათ უნდა მიეღო. შეარბილეთ ზღვრები ან გამოტოვეთ ცენტრები, რომლებიც ქსელის მოწყვეტილ ნაწილებზეა.</translation>
    </message>
    <message>
      <source>Give a number of clusters, a minimum or maximum load above 0, or centres.</source>
      <translation>მიუთითეთ კლასტერების რაოდენობა, 0-ზე მეტი მინიმალური ან მაქსიმალური დატვირთვა, ან ცენტრები.</translation>
    </message>
    <message>
      <source>The maximum load (MAX_LOAD) must be a number above 0.</source>
      <translation>მაქსიმალური დატვირთვა (MAX_LOAD) 0-ზე მეტი რიცხვი უნდა იყოს.</translation>
    </message>
    <message>
      <source>The minimum load (MIN_LOAD), {low}, is above the maximum (MAX_LOAD), {high}.</source>
      <translation>მინიმალური დატვირთვა (MIN_LOAD), {low}, აღემატება მაქსიმალურს (MAX_LOAD), რომელიც არის {high}.</translation>
    </message>
    <message>
      <source>A capacity (CAPACITY_FIELD) must be 0 or more, not {capacity}.</source>
      <translation>ტევადობა (CAPACITY_FIELD) უნდა იყოს 0 ან მეტი, მითითებულია კი {capacity}.</translation>
    </message>
    <message>
      <source>Raise the maximum load (MAX_LOAD) or the number of clusters (CLUSTERS).</source>
      <translation>გაზარდეთ მაქსიმალური დატვირთვა (MAX_LOAD) ან კლასტერების რაოდენობა (CLUSTERS).</translation>
    </message>
    <message>
      <source>{count} points each weigh over half the maximum load, so each needs a cluster of its own.</source>
      <translation>{count} წერტილიდან თითოეულის წონა მაქსიმალური დატვირთვის ნახევარს აღემატება, ამიტომ თითოეულს ცალკე კლასტერი სჭირდება.</translation>
    </message>
    <message>
      <source>A point is never split, so the heavy points leave enough for only {most} of the {clusters} clusters. Lower the minimum load (MIN_LOAD) or the number of clusters (CLUSTERS).</source>
      <translation>წერტილი არასოდეს იყოფა, ამიტომ მძიმე წერტილების გამო დატვირთვა {clusters} კლასტერიდან მხოლოდ {most} კლასტერს ჰყოფნის. შეამცირეთ მინიმალური დატვირთვა (MIN_LOAD) ან კლასტერების რაოდენობა (CLUSTERS).</translation>
    </message>
    <message>
      <source>A maximum load of {high} calls for at least {fewest} clusters, but a minimum of {low} allows at most {most}. Lower the minimum load (MIN_LOAD) or raise the maximum (MAX_LOAD).</source>
      <translation>მაქსიმალური დატვირთვა ({high}) სულ მცირე {fewest} კლასტერს მოითხოვს, მინიმალური ({low}) კი არაუმეტეს {most} კლასტერის საშუალებას იძლევა. შეამცირეთ მინიმალური დატვირთვა (MIN_LOAD) ან გაზარდეთ მაქსიმალური (MAX_LOAD).</translation>
    </message>
    <message>
      <source>Lower the minimum load (MIN_LOAD), or raise that capacity.</source>
      <translation>შეამცირეთ მინიმალური დატვირთვა (MIN_LOAD) ან გაზარდეთ ეს ტევადობა.</translation>
    </message>
    <message>
      <source>A centre has a capacity of {capacity}, which is below the minimum of {low}.</source>
      <translation>ერთ-ერთი ცენტრის ტევადობაა {capacity}, რაც მინიმუმზე ({low}) ნაკლებია.</translation>
    </message>
    <message>
      <source>Add centres, or raise their capacities (CAPACITY_FIELD or MAX_LOAD).</source>
      <translation>დაამატეთ ცენტრები ან გაზარდეთ მათი ტევადობა (CAPACITY_FIELD ან MAX_LOAD).</translation>
    </message>
    <message>
      <source>No load can lie between the minimum of {low} and the capacity of {capacity}.</source>
      <translation>ვერცერთი დატვირთვა ვერ მოთავსდება მინიმუმსა ({low}) და ტევადობას ({capacity}) შორის.</translation>
    </message>
    <message>
      <source>The limits would allow that if points could be split, but no way was found to share out whole points, which weigh up to {heaviest}. There may be one. Widen the limits a little, or try another seed (SEED).</source>
      <translation>ზღვრები ამის საშუალებას მოგცემდათ, წერტილების დაყოფა რომ შეიძლებოდეს, მაგრამ მთლიანი წერტილების (უდიდესი წონაა {heaviest}) განაწილების გზა ვერ მოიძებნა. შესაძლოა, ის მაინც არსებობდეს. ოდნავ გააფართოეთ ზღვრები ან სცადეთ შემთხვევითობის სხვა საწყისი რიცხვი (SEED).</translation>
    </message>
    <message>
      <source>One point alone counts for {heaviest}, but no cluster may hold more than {high}, and a point is never split. Raise the maximum load (MAX_LOAD), or the capacities of given centres.</source>
      <translation>ერთ-ერთი წერტილის წონაა {heaviest}, მაგრამ კლასტერის უდიდესი დასაშვები დატვირთვაა {high}, წერტილი კი არასოდეს იყოფა. გაზარდეთ მაქსიმალური დატვირთვა (MAX_LOAD) ან მოცემული ცენტრების ტევადობა.</translation>
    </message>
    <message>
      <source>The clusters, {clusters} in all, can hold only {room}, which is {lack} too little.</source>
      <translation>კლასტერების (სულ {clusters}) საერთო ტევადობაა მხოლოდ {room}, რაც საჭიროზე {lack}-ით ნაკლებია.</translation>
    </message>
    <message>
      <source>With at least {low} each, the clusters, {clusters} in all, would need {need}. Lower the minimum load (MIN_LOAD) to {share} or less.</source>
      <translation>თუ თითოეულში სულ მცირე {low} უნდა იყოს, კლასტერებს (სულ {clusters}) ჯამში {need} დასჭირდება. შეამცირეთ მინიმალური დატვირთვა (MIN_LOAD) ისე, რომ იყოს {share} ან ნაკლები.</translation>
    </message>
    <message>
      <source>Points to share out: {total}.</source>
      <translation>გასანაწილებელი წერტილები: {total}.</translation>
    </message>
    <message>
      <source>The weights add up to {total}.</source>
      <translation>წონების ჯამია {total}.</translation>
    </message>
    <message>
      <source>Every load is a multiple of {unit}.</source>
      <translation>ყოველი დატვირთვა {unit}-ის ჯერადია.</translation>
    </message>
    <message>
      <source>With {count} centres, at most {most}% of the load can be moved away from its nearest centre, and these limits would move about {share}%. Loosen the limits, or work on one part of the area at a time.</source>
      <translation>{count} ცენტრისას უახლოესი ცენტრიდან სხვაზე შეიძლება გადავიდეს დატვირთვის მაქსიმუმ {most}%, ამ ზღვრებით კი დაახლოებით {share}% გადავიდოდა. შეარბილეთ ზღვრები ან დაამუშავეთ ტერიტორია ნაწილ-ნაწილ.</translation>
    </message>
    <message>
      <source>With {places} places on this network, loads can be balanced among at most {most} centres, not {count}. Work on one part of the area at a time, or without the network.</source>
      <translation>ამ ქსელზე {places} ადგილისას დატვირთვის დაბალანსება მაქსიმუმ {most} ცენტრს შორის შეიძლება, აქ კი არის {count}. დაამუშავეთ ტერიტორია ნაწილ-ნაწილ ან ქსელის გარეშე.</translation>
    </message>
    <message>
      <source>With {dimensions} dimensions, location and attributes together, this method is limited to {limit} distinct places, and there are {count}. Use fewer attributes, or k-means, which scales to millions.</source>
      <translation>{dimensions} განზომილებისას (მდებარეობა და ატრიბუტები ერთად) ამ მეთოდის ზღვარია {limit} განსხვავებული ადგილი, აქ კი არის {count}. გამოიყენეთ ნაკლები ატრიბუტი ან k-საშუალოების მეთოდი, რომელიც მილიონებსაც უმკლავდება.</translation>
    </message>
    <message>
      <source>The weights must be numbers from 0 to {largest}.</source>
      <translation>წონები უნდა იყოს რიცხვები 0-დან {largest}-მდე.</translation>
    </message>
    <message>
      <source>Fuzzy c-means is limited to {limit} clusters, as it compares every point with every centre. For more, use k-means.</source>
      <translation>არამკაფიო c-საშუალოების მეთოდის ზღვარია {limit} კლასტერი, რადგან ის ყოველ წერტილს ყველა ცენტრს ადარებს. მეტისთვის გამოიყენეთ k-საშუალოების მეთოდი.</translation>
    </message>
    <message>
      <source>k-medoids is limited to {limit} centres. Lower CLUSTERS, or use k-means, which scales further.</source>
      <translation>k-მედოიდების მეთოდის ზღვარია {limit} ცენტრი. შეამცირეთ CLUSTERS ან გამოიყენეთ k-საშუალოების მეთოდი, რომელიც მეტსაც უმკლავდება.</translation>
    </message>
    <message>
      <source>There is no candidate (CANDIDATES) that can be a centre.</source>
      <translation>არცერთი კანდიდატი ადგილი (CANDIDATES) ცენტრად არ გამოდგება.</translation>
    </message>
    <message>
      <source>No districts were found that are all within {tolerance}% of an equal share, {share}. In the best that were found, one is {deviation}% off. Raise TOLERANCE above that, lower CLUSTERS, or use smaller areas.</source>
      <translation>ვერ მოიძებნა ოლქები, რომელთაგან თითოეული თანაბარი წილისგან ({share}) მაქსიმუმ {tolerance}%-ით განსხვავდება. საუკეთესო ნაპოვნ დაყოფაში ერთ-ერთის გადახრაა {deviation}%. გაზარდეთ TOLERANCE ამაზე მეტად, შეამცირეთ CLUSTERS ან გამოიყენეთ უფრო პატარა ტერიტორიული ერთეულები.</translation>
    </message>
    <message>
      <source>All the weights are 0, so there is nothing to share. Choose another WEIGHT_FIELD.</source>
      <translation>ყველა წონა 0-ია, ამიტომ გასანაწილებელი არაფერია. აირჩიეთ სხვა WEIGHT_FIELD.</translation>
    </message>
    <message>
      <source>An equal share is {total} / {clusters} = {share}, but one polygon or spot alone has {load}, which is {deviation}% more. Lower CLUSTERS to {fitting} or less, raise TOLERANCE, or use smaller areas.</source>
      <translation>თანაბარი წილია {total} / {clusters} = {share}, მაგრამ მხოლოდ ერთი პოლიგონის ან ადგილის დატვირთვაა {load}, რაც {deviation}%-ით მეტია. შეამცირეთ CLUSTERS ისე, რომ იყოს {fitting} ან ნაკლები, გაზარდეთ TOLERANCE ან გამოიყენეთ უფრო პატარა ტერიტორიული ერთეულები.</translation>
    </message>
    <message>
      <source>An equal share is {total} / {clusters} = {share}. Loads are whole numbers, so some district is at least {deviation}% off. Raise TOLERANCE to that or more.</source>
      <translation>თანაბარი წილია {total} / {clusters} = {share}. დატვირთვები მთელი რიცხვებია, ამიტომ რომელიმე ოლქის გადახრა სულ მცირე {deviation}% იქნება. გაზარდეთ TOLERANCE სულ მცირე ამ მნიშვნელობამდე.</translation>
    </message>
    <message>
      <source>No {clusters} regions were found that are each in one piece and have a load of {least}. Lower CLUSTERS to {found}, or lower MIN_LOAD.</source>
      <translation>ვერ მოიძებნა {clusters} რეგიონი, რომელთაგან თითოეული ერთიანია და სულ მცირე {least} დატვირთვა აქვს. შეამცირეთ CLUSTERS {found}-მდე ან შეამცირეთ MIN_LOAD.</translation>
    </message>
    <message>
      <source>The regions need a load of {clusters} × {least} = {needed}, but all the rows together have only {total}. Lower MIN_LOAD or CLUSTERS.</source>
      <translation>რეგიონებისთვის საჭირო დატვირთვაა {clusters} × {least} = {needed}, ყველა სტრიქონის ჯამი კი მხოლოდ {total}. შეამცირეთ MIN_LOAD ან CLUSTERS.</translation>
    </message>
    <message>
      <source>{clusters} zones were asked for, but there are only {areas} polygons or distinct points. Lower CLUSTERS.</source>
      <translation>მოთხოვნილი იყო {clusters} ზონა, მაგრამ არის მხოლოდ {areas} პოლიგონი ან განსხვავებული წერტილი. შეამცირეთ CLUSTERS.</translation>
    </message>
    <message>
      <source>With this many attributes and {count} places, density can be measured over at most {most} points. Lower MIN_SIZE, or in HDBSCAN set MIN_SAMPLES to about 20.</source>
      <translation>ამდენი ატრიბუტისა და {count} ადგილისას სიმჭიდროვე მაქსიმუმ {most} წერტილით შეიძლება გაიზომოს. შეამცირეთ MIN_SIZE, ან HDBSCAN-ში MIN_SAMPLES პარამეტრს დაახლოებით 20 მიუთითეთ.</translation>
    </message>
    <message>
      <source>FLAME is limited to {limit} neighbours, as its time grows fast with them. For larger clusters, use adaptive density or HDBSCAN.</source>
      <translation>FLAME მეთოდის ზღვარია {limit} მეზობელი, რადგან მათ რაოდენობასთან ერთად გამოთვლის დრო სწრაფად იზრდება. უფრო დიდი კლასტერებისთვის გამოიყენეთ ადაპტური სიმჭიდროვე ან HDBSCAN.</translation>
    </message>
    <message>
      <source>Along a network, the number of places times the number of points that each one must find is limited to {limit}. There are {count} places, so lower MIN_SIZE or MIN_SAMPLES to {most} or less.</source>
      <translation>ქსელზე გაზომვისას ადგილების რაოდენობისა და თითოეულისთვის მოსაძებნი წერტილების რაოდენობის ნამრავლის ზღვარია {limit}. აქ {count} ადგილია, ამიტომ შეამცირეთ MIN_SIZE ან MIN_SAMPLES ისე, რომ იყოს {most} ან ნაკლები.</translation>
    </message>
    <message>
      <source>A scan needs at least two cases, and there are {count}.</source>
      <translation>სკანირებას სულ მცირე ორი შემთხვევა სჭირდება, აქ კი არის {count}.</translation>
    </message>
    <message>
      <source>Cases and controls must be whole numbers, not rates or shares, but one is {value}. Choose a field of counts, or round it.</source>
      <translation>შემთხვევებისა და საკონტროლო ჯგუფის რაოდენობები მთელი რიცხვები უნდა იყოს და არა კოეფიციენტები ან წილები, მაგრამ ერთ-ერთი არის {value}. აირჩიეთ რაოდენობების ველი ან დაამრგვალეთ მნიშვნელობები.</translation>
    </message>
    <message>
      <source>A scan is limited to {limit} cases, and as many controls.</source>
      <translation>სკანირების ზღვარია {limit} შემთხვევა და ამდენივე ადამიანი საკონტროლო ჯგუფში.</translation>
    </message>
    <message>
      <source>Cases, controls and population cannot be negative, but one is {value}. If that stands for a missing value, make it NULL.</source>
      <translation>შემთხვევების, საკონტროლო ჯგუფისა და მოსახლეობის რაოდენობა უარყოფითი ვერ იქნება, მაგრამ ერთ-ერთი არის {value}. თუ ის გამოტოვებულ მნიშვნელობას აღნიშნავს, შეცვალეთ NULL-ით.</translation>
    </message>
    <message>
      <source>There are no controls to compare the cases with. Check CONTROLS_FIELD.</source>
      <translation>საკონტროლო ჯგუფი ცარიელია და შემთხვევები ვერაფერს შედარდება. შეამოწმეთ CONTROLS_FIELD.</translation>
    </message>
    <message>
      <source>There are more cases than people in {count} of the rows. Check that CASES_FIELD and POPULATION_FIELD are not swapped, and that the population is not in thousands.</source>
      <translation>{count} სტრიქონში შემთხვევები მოსახლეობაზე მეტია. შეამოწმეთ, ხომ არ არის CASES_FIELD და POPULATION_FIELD გადანაცვლებული, ან მოსახლეობა ათასებში მოცემული.</translation>
    </message>
    <message>
      <source>TIME_WINDOW and TIME_STEP must be above 0, or empty.</source>
      <translation>TIME_WINDOW და TIME_STEP უნდა იყოს 0-ზე მეტი ან ცარიელი.</translation>
    </message>
    <message>
      <source>A scan in time is limited to {limit} cases.</source>
      <translation>დროში სკანირების ზღვარია {limit} შემთხვევა.</translation>
    </message>
    <message>
      <source>All the cases fall in one step of time. Choose a smaller TIME_UNIT, or check DATETIME_FIELD.</source>
      <translation>ყველა შემთხვევა დროის ერთ ბიჯში ხვდება. აირჩიეთ უფრო მცირე TIME_UNIT ან შეამოწმეთ DATETIME_FIELD.</translation>
    </message>
    <message>
      <source>The dates span {count} steps of time, which is too many. Choose a larger TIME_STEP, or remove dates that lie far from the rest.</source>
      <translation>თარიღები დროის {count} ბიჯს მოიცავს, რაც მეტისმეტად ბევრია. აირჩიეთ უფრო დიდი TIME_STEP ან წაშალეთ თარიღები, რომლებიც დანარჩენებისგან შორსაა.</translation>
    </message>
    <message>
      <source>The values must be numbers within {largest} of zero.</source>
      <translation>მნიშვნელობები უნდა იყოს რიცხვები, რომელთა მოდული მაქსიმუმ {largest} არის.</translation>
    </message>
    <message>
      <source>SIGNIFICANCE must be above 0 and at most 1. The usual value is 0.05.</source>
      <translation>SIGNIFICANCE უნდა იყოს 0-ზე მეტი და არაუმეტეს 1-ისა. ჩვეული მნიშვნელობაა 0.05.</translation>
    </message>
    <message>
      <source>To count points in hexagons, they must lie in at least {least} different places, and there are {count}. If the rows hold counts or measurements, choose a VALUE_FIELD.</source>
      <translation>ექვსკუთხედებში დასათვლელად წერტილები სულ მცირე {least} განსხვავებულ ადგილას უნდა მდებარეობდეს, აქ კი არის {count}. თუ სტრიქონები რაოდენობებს ან გაზომვებს შეიცავს, აირჩიეთ VALUE_FIELD.</translation>
    </message>
    <message>
      <source>The points, or the BOUNDARY, cover no area. Give a BOUNDARY around the points.</source>
      <translation>წერტილები ან საზღვარი (BOUNDARY) არანაირ ფართობს არ ფარავს. მიუთითეთ BOUNDARY, რომელიც წერტილებს მოიცავს.</translation>
    </message>
    <message>
      <source>No point lies inside the BOUNDARY. Check the CRS of both layers.</source>
      <translation>საზღვრის (BOUNDARY) შიგნით არცერთი წერტილი არ არის. შეამოწმეთ ორივე შრის საკოორდინატო სისტემა.</translation>
    </message>
    <message>
      <source>Some points lie far from all the others. Remove them, or choose a larger CELL_SIZE.</source>
      <translation>ზოგიერთი წერტილი ყველა დანარჩენისგან შორსაა. წაშალეთ ისინი ან აირჩიეთ უფრო დიდი CELL_SIZE.</translation>
    </message>
    <message>
      <source>This would make over {limit} hexagons. Choose a CELL_SIZE of at least {size}, or leave it empty.</source>
      <translation>ასე შეიქმნებოდა {limit} ექვსკუთხედზე მეტი. CELL_SIZE პარამეტრში მიუთითეთ სულ მცირე {size} ან დატოვეთ ცარიელი.</translation>
    </message>
    <message>
      <source>This test needs at least {least} rows with a location and a value, and there are {count}.</source>
      <translation>ამ ტესტს სჭირდება მდებარეობისა და მნიშვნელობის მქონე სულ მცირე {least} სტრიქონი, აქ კი არის {count}.</translation>
    </message>
    <message>
      <source>Every value is {value}, so none is high or low. Choose a VALUE_FIELD that varies.</source>
      <translation>ყველა მნიშვნელობა არის {value}, ამიტომ არცერთი არ არის მაღალი ან დაბალი. აირჩიეთ VALUE_FIELD, რომლის მნიშვნელობებიც განსხვავდება.</translation>
    </message>
    <message>
      <source>Every row is a neighbour of every other, so there is nothing to compare. Use more places, a smaller EPS or fewer NEIGHBORS.</source>
      <translation>ყოველი სტრიქონი ყველა დანარჩენის მეზობელია, ამიტომ შესადარებელი არაფერია. გამოიყენეთ მეტი ადგილი, ან შეამცირეთ EPS ან NEIGHBORS.</translation>
    </message>
    <message>
      <source>Over {limit} pairs of places lie within this distance of each other. Choose a smaller EPS.</source>
      <translation>ერთმანეთისგან ამ მანძილის ფარგლებში ადგილების {limit} წყვილზე მეტია. აირჩიეთ უფრო მცირე EPS.</translation>
    </message>
    <message>
      <source>With {count} places, NEIGHBORS can be at most {limit}.</source>
      <translation>{count} ადგილისას NEIGHBORS შეიძლება იყოს მაქსიმუმ {limit}.</translation>
    </message>
    <message>
      <source>A scan needs at least {least} different places, and there are {count}.</source>
      <translation>სკანირებას სულ მცირე {least} განსხვავებული ადგილი სჭირდება, აქ კი არის {count}.</translation>
    </message>
    <message>
      <source>MAX_SHARE must be above 0 and below 100 percent.</source>
      <translation>MAX_SHARE უნდა იყოს 0-ზე მეტი და 100 პროცენტზე ნაკლები.</translation>
    </message>
    <message>
      <source>With so few replications nothing can be significant. Set REPLICATIONS to at least {least}.</source>
      <translation>ასე ცოტა გამეორებით ვერაფერი იქნება სტატისტიკურად მნიშვნელოვანი. REPLICATIONS პარამეტრში მიუთითეთ სულ მცირე {least}.</translation>
    </message>
    <message>
      <source>A scan of {count} places with circles this large would take too long. Set MAX_RADIUS to the radius of the largest cluster that would matter, or make it smaller.</source>
      <translation>{count} ადგილის ასეთი დიდი წრეებით სკანირებას მეტისმეტად დიდი დრო დასჭირდებოდა. MAX_RADIUS პარამეტრში მიუთითეთ თქვენთვის საინტერესო უდიდესი კლასტერის რადიუსი, ან შეამცირეთ ის.</translation>
    </message>
    <message>
      <source>Too many polygons lie on top of each other: {count} share one corner. Dissolve the duplicates first.</source>
      <translation>მეტისმეტად ბევრი პოლიგონი დევს ერთმანეთზე: {count} მათგანს ერთი საერთო კუთხე აქვს. ჯერ გააერთიანეთ დუბლიკატები (Dissolve).</translation>
    </message>
    <message>
      <source>The network (NETWORK) has no line with a length. Choose a layer of streets or paths.</source>
      <translation>ქსელში (NETWORK) არ არის ხაზი, რომელსაც სიგრძე აქვს. აირჩიეთ ქუჩების ან ბილიკების შრე.</translation>
    </message>
    <message>
      <source>The significance level must be above 0 and below 1, such as 0.05.</source>
      <translation>მნიშვნელოვნების დონე უნდა იყოს 0-ზე მეტი და 1-ზე ნაკლები, მაგალითად, 0.05.</translation>
    </message>
    <message>
      <source>A split time needs the times of the events. Choose a time field too.</source>
      <translation>გამყოფ მომენტს მოვლენების დრო სჭირდება. აირჩიეთ დროის ველიც.</translation>
    </message>
    <message>
      <source>A trend needs events at two or more times. Choose another time field, or none.</source>
      <translation>ტენდენციისთვის საჭიროა სულ მცირე ორ სხვადასხვა დროს მომხდარი მოვლენები. აირჩიეთ დროის სხვა ველი ან დატოვეთ ცარიელი.</translation>
    </message>
    <message>
      <source>All events lie on one side of the split time. Choose a time between the first and the last.</source>
      <translation>ყველა მოვლენა გამყოფი მომენტის ერთ მხარესაა. აირჩიეთ დრო პირველ და ბოლო მოვლენას შორის.</translation>
    </message>
    <message>
      <source>The average and weighted linkages take quadratic time, so they are limited to {limit} distinct places, and there are {count}. Use ward or centroid linkage (LINKAGE), which scale to millions.</source>
      <translation>კავშირის average და weighted მეთოდებში გამოთვლის დრო კვადრატულად იზრდება, ამიტომ მათი ზღვარია {limit} განსხვავებული ადგილი, აქ კი არის {count}. გამოიყენეთ კავშირის მეთოდი (LINKAGE) ward ან centroid, რომლებიც მილიონებსაც უმკლავდება.</translation>
    </message>
    <message>
      <source>Cancelled. Nothing was written.</source>
      <translation>გაუქმდა. არაფერი ჩაწერილა.</translation>
    </message>
    <message>
      <source>The point ({x:.10g}, {y:.10g}) is not on the Earth in {crs}. Longitude and latitude may be swapped, or the layer may have the wrong CRS, such as metres labelled as degrees. Correct the points or the CRS.</source>
      <translation>წერტილი ({x:.10g}, {y:.10g}) დედამიწაზე არ მდებარეობს (საკოორდინატო სისტემა: {crs}). შესაძლოა, გრძედი და განედი გადანაცვლებულია, ან შრეს არასწორი საკოორდინატო სისტემა აქვს, მაგალითად, მეტრები გრადუსებადაა მიჩნეული. შეასწორეთ წერტილები ან საკოორდინატო სისტემა.</translation>
    </message>
    <message>
      <source>Heights count too: distances are straight lines in three dimensions.</source>
      <translation>სიმაღლეც ითვლება: მანძილები სწორ ხაზზე, სამ განზომილებაში იზომება.</translation>
    </message>
    <message>
      <source>The standardised attributes count for {share:g}%, and location for the rest. Distances have no unit.</source>
      <translation>სტანდარტიზებული ატრიბუტების წილია {share:g}%, დანარჩენი მდებარეობაზე მოდის. მანძილებს ერთეული არ აქვს.</translation>
    </message>
    <message>
      <source>m</source>
      <translation>მ</translation>
    </message>
    <message>
      <source>layer units</source>
      <translation>შრის ერთეული</translation>
    </message>
    <message>
      <source>A coordinate is too large to be a place: {value:g}.</source>
      <translation>კოორდინატი მეტისმეტად დიდია იმისთვის, რომ რეალურ ადგილს აღნიშნავდეს: {value:g}.</translation>
    </message>
    <message>
      <source>Distances are in the layer's own units.</source>
      <translation>მანძილები შრის საკუთარ ერთეულებშია.</translation>
    </message>
    <message>
      <source>the layer's CRS</source>
      <translation>შრის საკოორდინატო სისტემა</translation>
    </message>
    <message>
      <source>Distances are metres on the plane of {crs}.</source>
      <translation>მანძილები იზომება მეტრებში, სიბრტყეზე ({crs}).</translation>
    </message>
    <message>
      <source>{crs} is neither geographic nor projected. Reproject the layer, or set DISTANCE to layer.</source>
      <translation>{crs} არც გეოგრაფიულია და არც პროექციული. გადაიყვანეთ შრე სხვა პროექციაში ან DISTANCE პარამეტრში აირჩიეთ layer.</translation>
    </message>
    <message>
      <source>Distances are metres on a local projection, within 0.01% of the geodesic.</source>
      <translation>მანძილები იზომება მეტრებში, ლოკალურ პროექციაზე, და გეოდეზიურისგან მაქსიმუმ 0.01%-ით განსხვავდება.</translation>
    </message>
    <message>
      <source>Distances are geodesic metres on the ellipsoid of {crs}.</source>
      <translation>მანძილები გეოდეზიურია და იზომება მეტრებში, ელიფსოიდზე ({crs}).</translation>
    </message>
    <message>
      <source>The input has no CRS, so its coordinates cannot be turned into metres. Assign it a CRS (TABLE_CRS; EPSG:4326 for longitude and latitude), or set DISTANCE to layer to use the coordinates as they are.</source>
      <translation>საწყის მონაცემებს საკოორდინატო სისტემა არ აქვს, ამიტომ კოორდინატების მეტრებში გადაყვანა შეუძლებელია. მიანიჭეთ საკოორდინატო სისტემა (TABLE_CRS; გრძედისა და განედისთვის EPSG:4326) ან DISTANCE პარამეტრში აირჩიეთ layer, რომ კოორდინატები უცვლელად გამოიყენოთ.</translation>
    </message>
    <message>
      <source>The input has no CRS, so distances are in the layer's own units.</source>
      <translation>საწყის მონაცემებს საკოორდინატო სისტემა არ აქვს, ამიტომ მანძილები შრის საკუთარ ერთეულებშია.</translation>
    </message>
    <message>
      <source>The point ({x:.10g}, {y:.10g}) in {source} has no place in {target}. Check both CRSs.</source>
      <translation>წერტილი ({x:.10g}, {y:.10g}) სისტემიდან {source} ვერ გადადის სისტემაში {target}. შეამოწმეთ ორივე საკოორდინატო სისტემა.</translation>
    </message>
    <message>
      <source>A shape of {layer} has no place in the input's CRS. Check both CRSs.</source>
      <translation>{layer} შრის ერთ-ერთი ფიგურა საწყისი მონაცემების საკოორდინატო სისტემაში ვერ გადადის. შეამოწმეთ ორივე საკოორდინატო სისტემა.</translation>
    </message>
    <message>
      <source>The input has no column '{name}'. Its columns are: {names}.</source>
      <translation>საწყის მონაცემებში არ არის სვეტი „{name}“. არსებული სვეტებია: {names}.</translation>
    </message>
    <message>
      <source>Coordinates come from the columns {x} and {y}.</source>
      <translation>კოორდინატები აღებულია სვეტებიდან {x} და {y}.</translation>
    </message>
    <message>
      <source>{file} cannot be read as a table.</source>
      <translation>{file} ცხრილად ვერ იკითხება.</translation>
    </message>
    <message>
      <source>{name}: there is no vector layer or readable file at '{value}'.</source>
      <translation>{name}: მისამართზე „{value}“ არც ვექტორული შრეა და არც ფაილი, რომლის წაკითხვაც შეიძლება.</translation>
    </message>
    <message>
      <source>The first row must hold the column names, with no title above it, and a text file must be saved as UTF-8.</source>
      <translation>პირველ სტრიქონში სვეტების სახელები უნდა ეწეროს, მის ზემოთ სათაური არ უნდა იყოს, ტექსტური ფაილი კი UTF-8 კოდირებით უნდა იყოს შენახული.</translation>
    </message>
    <message>
      <source>{file} holds several layers: {names}. Choose one, as in {file}|layername={first}</source>
      <translation>{file} რამდენიმე შრეს შეიცავს: {names}. აირჩიეთ ერთი, მაგალითად, ასე: {file}|layername={first}</translation>
    </message>
    <message>
      <source>Row {row} has '{value}' in column {column}, which is not a plain number. Write numbers like -41.25, without symbols or thousands separators, or leave the cell empty. If the row holds units, totals or notes, delete it.</source>
      <translation>სტრიქონში {row}, სვეტში {column} წერია „{value}“, რაც უბრალო რიცხვი არ არის. რიცხვები ჩაწერეთ ასე: -41.25, სიმბოლოებისა და ათასეულების გამყოფების გარეშე, ან უჯრა ცარიელი დატოვეთ. თუ სტრიქონი ერთეულებს, ჯამებს ან შენიშვნებს შეიცავს, წაშალეთ ის.</translation>
    </message>
    <message>
      <source>In column {column}, '{value}' may have a decimal mark or a thousands separator. Save the table with a decimal point and no thousands separators.</source>
      <translation>სვეტში {column} მნიშვნელობა „{value}“ ორაზროვანია: გამყოფი შეიძლება ათწილადისაც იყოს და ათასეულებისაც. შეინახეთ ცხრილი ისე, რომ ათწილადის ნიშანი წერტილი იყოს, ათასეულების გამყოფების გარეშე.</translation>
    </message>
    <message>
      <source>The input has no column '{name}'.</source>
      <translation>საწყის მონაცემებში არ არის სვეტი „{name}“.</translation>
    </message>
    <message>
      <source>The input has no geometry, and no single pair of longitude and latitude columns. Choose the coordinate columns with X_FIELD and Y_FIELD, and their CRS with TABLE_CRS.</source>
      <translation>საწყის მონაცემებს არც გეომეტრია აქვს და არც გრძედისა და განედის სვეტების ერთადერთი წყვილი. კოორდინატების სვეტები აირჩიეთ X_FIELD და Y_FIELD პარამეტრებით, მათი საკოორდინატო სისტემა კი TABLE_CRS პარამეტრით.</translation>
    </message>
    <message>
      <source>Its columns are: {names}.</source>
      <translation>არსებული სვეტებია: {names}.</translation>
    </message>
    <message>
      <source>Rows at exactly 0, 0, a placeholder, count as rows without a location: {count}.</source>
      <translation>სტრიქონები ზუსტად 0, 0 კოორდინატებით, რაც პირობითი შემავსებელია, მდებარეობის არმქონედ ითვლება: {count}.</translation>
    </message>
    <message>
      <source>Rows at 181, 91, which in AIS means no position, count as rows without a location: {count}.</source>
      <translation>სტრიქონები კოორდინატებით 181, 91, რაც AIS-ში უცნობ მდებარეობას ნიშნავს, მდებარეობის არმქონედ ითვლება: {count}.</translation>
    </message>
    <message>
      <source>The last row holds the totals of the others, and counts as a row without a location.</source>
      <translation>ბოლო სტრიქონი დანარჩენების ჯამებს შეიცავს და მდებარეობის არმქონედ ითვლება.</translation>
    </message>
    <message>
      <source>Row {row} is at ({x:.10g}, {y:.10g}), which is not on the Earth. Rows with a latitude beyond 90: {count}. Longitude and latitude may be swapped, or the layer may have the wrong CRS, such as metres labelled as degrees. Correct the CRS, or correct or empty those coordinates.</source>
      <translation>სტრიქონის {row} კოორდინატებია ({x:.10g}, {y:.10g}), რაც დედამიწაზე არ მდებარეობს. სტრიქონები, რომელთა განედი 90-ს სცდება: {count}. შესაძლოა, გრძედი და განედი გადანაცვლებულია, ან შრეს არასწორი საკოორდინატო სისტემა აქვს, მაგალითად, მეტრები გრადუსებადაა მიჩნეული. შეასწორეთ საკოორდინატო სისტემა, ან შეასწორეთ ან წაშალეთ ეს კოორდინატები.</translation>
    </message>
    <message>
      <source>The input changed while it was being clustered. Run the tool again.</source>
      <translation>კლასტერიზაციის დროს საწყისი მონაცემები შეიცვალა. ხელახლა გაუშვით ხელსაწყო.</translation>
    </message>
    <message>
      <source>{input} cannot be read: {problem}</source>
      <translation>{input} ვერ იკითხება: {problem}</translation>
    </message>
    <message>
      <source>{input} may be damaged, or only partly copied. Reading stopped at row {row}, with this error: {problem}</source>
      <translation>{input} შესაძლოა დაზიანებული ან მხოლოდ ნაწილობრივ დაკოპირებული იყოს. წაკითხვა შეწყდა სტრიქონზე {row} ამ შეცდომით: {problem}</translation>
    </message>
    <message>
      <source>Row {row} has '{value}' in column WKT, which is no shape. Correct or empty that cell.</source>
      <translation>სტრიქონში {row}, სვეტში WKT წერია „{value}“, რაც გეომეტრია არ არის. შეასწორეთ ან გაასუფთავეთ ეს უჯრა.</translation>
    </message>
    <message>
      <source>The text '{value}' in row {row} is not in the expected encoding. Save the file as UTF-8, or add it with Layer &gt; Add Layer &gt; Add Delimited Text Layer and choose its encoding there.</source>
      <translation>ტექსტს „{value}“ (სტრიქონი {row}) მოსალოდნელისგან განსხვავებული კოდირება აქვს. შეინახეთ ფაილი UTF-8 კოდირებით ან დაამატეთ მენიუდან Layer &gt; Add Layer &gt; Add Delimited Text Layer და კოდირება იქ აირჩიეთ.</translation>
    </message>
    <message>
      <source>row {row} {problem}</source>
      <translation>სტრიქონი {row} {problem}</translation>
    </message>
    <message>
      <source>stops short, so the file may be only partly copied. Complete that row, or delete it.</source>
      <translation>ნაადრევად წყდება, ამიტომ ფაილი შესაძლოა მხოლოდ ნაწილობრივ იყოს დაკოპირებული. შეავსეთ ან წაშალეთ ეს სტრიქონი.</translation>
    </message>
    <message>
      <source>has more cells than there are column names. Put text with a separator in it in quotes.</source>
      <translation>მეტ უჯრას შეიცავს, ვიდრე სვეტების სახელებია. ტექსტი, რომელშიც გამყოფი სიმბოლოა, ბრჭყალებში ჩასვით.</translation>
    </message>
    <message>
      <source>has a quotation mark (") that does not start or end a cell. Delete it, or add its pair.</source>
      <translation>შეიცავს ბრჭყალს ("), რომელიც უჯრას არც იწყებს და არც ამთავრებს. წაშალეთ ის ან დაუმატეთ წყვილი.</translation>
    </message>
    <message>
      <source>QGIS finds only {found} of its {rows} rows. Look for a stray quotation mark, and delete it.</source>
      <translation>QGIS მისი {rows} სტრიქონიდან მხოლოდ {found} სტრიქონს პოულობს. მოძებნეთ ზედმეტი ბრჭყალი და წაშალეთ.</translation>
    </message>
    <message>
      <source>Times have no zone, and are read as UTC.</source>
      <translation>სასაათო სარტყელი მითითებული არ არის, ამიტომ დრო იკითხება როგორც UTC.</translation>
    </message>
    <message>
      <source>some times have a time zone and some have none. Give all of them a zone, or none</source>
      <translation>ზოგ დროს სასაათო სარტყელი აქვს მითითებული, ზოგს კი არა. სარტყელი ან ყველას მიუთითეთ, ან არცერთს</translation>
    </message>
    <message>
      <source>Times are read with their time zones.</source>
      <translation>დრო იკითხება მითითებული სასაათო სარტყლების გათვალისწინებით.</translation>
    </message>
    <message>
      <source>TIME_FORMAT is '{value}', which is not a format of a date. Give a pattern such as dd/MM/yyyy HH:mm, or one of the words seconds, milliseconds and days.</source>
      <translation>TIME_FORMAT არის „{value}“, რაც თარიღის ფორმატი არ არის. მიუთითეთ შაბლონი, მაგალითად, dd/MM/yyyy HH:mm, ან ერთ-ერთი სიტყვა: seconds, milliseconds ან days.</translation>
    </message>
    <message>
      <source>Times are read as seconds since 1970.</source>
      <translation>დრო იკითხება როგორც 1970 წლიდან გასული წამები.</translation>
    </message>
    <message>
      <source>Times are read as milliseconds since 1970.</source>
      <translation>დრო იკითხება როგორც 1970 წლიდან გასული მილიწამები.</translation>
    </message>
    <message>
      <source>Times are read as days, as a spreadsheet counts them.</source>
      <translation>დრო იკითხება როგორც დღეები, ისე, როგორც მათ ელექტრონული ცხრილი ითვლის.</translation>
    </message>
    <message>
      <source>numbers such as {value:.15g} may be years, days, seconds or times of day. Set TIME_FORMAT to seconds, milliseconds, days, or a pattern such as yyyy. A time of day goes in TIME_FIELD, beside a field with the date</source>
      <translation>ისეთი რიცხვები, როგორიცაა {value:.15g}, შეიძლება იყოს წლები, დღეები, წამები ან დღის დრო. TIME_FORMAT პარამეტრში მიუთითეთ seconds, milliseconds, days ან შაბლონი, მაგალითად, yyyy. დღის დრო მიეთითება TIME_FIELD პარამეტრში, თარიღის ველთან ერთად</translation>
    </message>
    <message>
      <source>in dates such as '{value}', either day or month may come first. Set TIME_FORMAT to dd/MM/yyyy or MM/dd/yyyy</source>
      <translation>ისეთ თარიღებში, როგორიცაა „{value}“, პირველი შეიძლება დღეც იყოს და თვეც. TIME_FORMAT პარამეტრში მიუთითეთ dd/MM/yyyy ან MM/dd/yyyy</translation>
    </message>
    <message>
      <source>in row {row}, '{value}' is not a date. Write dates like 2024-03-31 14:05, or give their pattern in TIME_FORMAT. A time of day goes in TIME_FIELD, beside a field with the date</source>
      <translation>სტრიქონში {row} მნიშვნელობა „{value}“ თარიღი არ არის. თარიღები ჩაწერეთ ასე: 2024-03-31 14:05, ან მათი შაბლონი TIME_FORMAT პარამეტრში მიუთითეთ. დღის დრო მიეთითება TIME_FIELD პარამეტრში, თარიღის ველთან ერთად</translation>
    </message>
    <message>
      <source>in row {row}, '{value}' is not a time of day. Write it like 14:05, 2:05 PM or 1405</source>
      <translation>სტრიქონში {row} მნიშვნელობა „{value}“ დღის დრო არ არის. ჩაწერეთ ასე: 14:05, 2:05 PM ან 1405</translation>
    </message>
    <message>
      <source>{name} cannot be read as times: {problem}.</source>
      <translation>{name} დროდ ვერ იკითხება: {problem}.</translation>
    </message>
    <message>
      <source>Noise ({size})</source>
      <translation>ხმაური ({size})</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>დატოვებული</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>გაჭრილი</translation>
    </message>
    <message>
      <source>{count} clusters, in {colors} colours that repeat</source>
      <translation>{count} კლასტერი, {colors} განმეორებადი ფერით</translation>
    </message>
    <message>
      <source>it is the input of this run, or the input reads it. Choose another destination.</source>
      <translation>ის ამ გაშვების საწყისი შრეა, ან საწყისი შრე მონაცემებს მისგან კითხულობს. აირჩიეთ შენახვის სხვა ადგილი.</translation>
    </message>
    <message>
      <source>{name} and another output both go there. Give each its own.</source>
      <translation>იქ იწერება {name} და კიდევ ერთი შედეგი. თითოეულს ცალკე ადგილი მიუთითეთ.</translation>
    </message>
    <message>
      <source>it is being edited in QGIS. Stop editing it first.</source>
      <translation>ის QGIS-ში რედაქტირების რეჟიმშია. ჯერ დაასრულეთ რედაქტირება.</translation>
    </message>
    <message>
      <source>only files, PostGIS and SpatiaLite can take an output.</source>
      <translation>შედეგის ჩაწერა მხოლოდ ფაილებში, PostGIS-სა და SpatiaLite-ში შეიძლება.</translation>
    </message>
    <message>
      <source>only layername= may follow the name of the file.</source>
      <translation>ფაილის სახელს შეიძლება მხოლოდ layername= მოსდევდეს.</translation>
    </message>
    <message>
      <source>this format would not give back all that goes in. Choose one of {suffixes}.</source>
      <translation>ეს ფორმატი ჩაწერილ მონაცემებს სრულად ვერ შეინახავს. აირჩიეთ ერთ-ერთი: {suffixes}.</translation>
    </message>
    <message>
      <source>there is no layer there to which rows can be added.</source>
      <translation>იქ არ არის შრე, რომელსაც სტრიქონები შეიძლება დაემატოს.</translation>
    </message>
    <message>
      <source>it changed during the run. Run the tool again.</source>
      <translation>ის გაშვების დროს შეიცვალა. ხელახლა გაუშვით ხელსაწყო.</translation>
    </message>
    <message>
      <source>its kind of geometry cannot hold that of the result.</source>
      <translation>მისი გეომეტრიის ტიპი შედეგის გეომეტრიას ვერ შეინახავს.</translation>
    </message>
    <message>
      <source>rows cannot be added safely to this format. Choose a GeoPackage.</source>
      <translation>ამ ფორმატში სტრიქონების უსაფრთხოდ დამატება შეუძლებელია. აირჩიეთ GeoPackage.</translation>
    </message>
    <message>
      <source>Cannot write to {destination}: {reason}</source>
      <translation>ჩაწერა ვერ ხერხდება ({destination}): {reason}</translation>
    </message>
    <message>
      <source>Only these were written: {names}.</source>
      <translation>ჩაიწერა მხოლოდ: {names}.</translation>
    </message>
    <message>
      <source>Nothing was changed.</source>
      <translation>არაფერი შეცვლილა.</translation>
    </message>
    <message>
      <source>there is no database at {path}.</source>
      <translation>მისამართზე {path} მონაცემთა ბაზა არ არის.</translation>
    </message>
    <message>
      <source>the table exists, and cannot be replaced safely in this database. Choose a new name.</source>
      <translation>ცხრილი უკვე არსებობს და ამ მონაცემთა ბაზაში მისი უსაფრთხოდ ჩანაცვლება შეუძლებელია. აირჩიეთ ახალი სახელი.</translation>
    </message>
    <message>
      <source>this QGIS cannot write the format. Choose a GeoPackage.</source>
      <translation>ეს QGIS ამ ფორმატში ვერ წერს. აირჩიეთ GeoPackage.</translation>
    </message>
    <message>
      <source>{name} is there, and belongs to other data. Delete it, or choose another name.</source>
      <translation>იქ უკვე არის {name}, რომელიც სხვა მონაცემებს ეკუთვნის. წაშალეთ ის ან აირჩიეთ სხვა სახელი.</translation>
    </message>
    <message>
      <source>a sheet cannot hold so many rows. Choose a GeoPackage.</source>
      <translation>ცხრილის ფურცელი ამდენ სტრიქონს ვერ იტევს. აირჩიეთ GeoPackage.</translation>
    </message>
    <message>
      <source>the file exists and cannot be read as {format}. Delete it, or choose another name.</source>
      <translation>ფაილი უკვე არსებობს და ვერ იკითხება როგორც {format}. წაშალეთ ან აირჩიეთ სხვა სახელი.</translation>
    </message>
    <message>
      <source>the file holds other layers, which would be lost. Choose a new file, or a GeoPackage.</source>
      <translation>ფაილი სხვა შრეებსაც შეიცავს, რომლებიც დაიკარგებოდა. აირჩიეთ ახალი ფაილი ან GeoPackage.</translation>
    </message>
    <message>
      <source>a GeoPackage allows no layer named '{name}'. Choose another name, starting with a letter.</source>
      <translation>GeoPackage-ში შრეს არ შეიძლება ერქვას „{name}“. აირჩიეთ სხვა სახელი, რომელიც ასოთი იწყება.</translation>
    </message>
    <message>
      <source>the file exists and is not a GeoPackage. Delete it, or choose another name.</source>
      <translation>ფაილი უკვე არსებობს და GeoPackage არ არის. წაშალეთ ან აირჩიეთ სხვა სახელი.</translation>
    </message>
    <message>
      <source>it holds something named '{name}' that is not a vector layer.</source>
      <translation>მასში არის ობიექტი სახელით „{name}“, რომელიც ვექტორული შრე არ არის.</translation>
    </message>
    <message>
      <source>it holds a layer '{name}', which differs only in case. Use that name, or a new one.</source>
      <translation>მასში არის შრე „{name}“, რომლის სახელიც მხოლოდ დიდი და პატარა ასოებით განსხვავდება. გამოიყენეთ ეს სახელი ან აირჩიეთ ახალი.</translation>
    </message>
    <message>
      <source>the name is too long for PostgreSQL. Choose a shorter one.</source>
      <translation>სახელი PostgreSQL-ისთვის მეტისმეტად გრძელია. აირჩიეთ უფრო მოკლე.</translation>
    </message>
    <message>
      <source>you may not create tables in this schema.</source>
      <translation>ამ სქემაში ცხრილების შექმნის უფლება არ გაქვთ.</translation>
    </message>
    <message>
      <source>it is a view, or has partitions or a parent. Choose a new name.</source>
      <translation>ის წარმოდგენაა (view), ან აქვს სექციები ან მშობელი ცხრილი. აირჩიეთ ახალი სახელი.</translation>
    </message>
    <message>
      <source>the table has other columns than the result, and to make it anew would lose its grants, policies, comments, indexes or views. Choose a new name.</source>
      <translation>ცხრილს შედეგისგან განსხვავებული სვეტები აქვს, მისი თავიდან შექმნისას კი დაიკარგებოდა წვდომის უფლებები, პოლიტიკები, კომენტარები, ინდექსები ან წარმოდგენები. აირჩიეთ ახალი სახელი.</translation>
    </message>
    <message>
      <source>the file is locked. Save or stop the edits that are open on it, here or in another program.</source>
      <translation>ფაილი დაბლოკილია. შეინახეთ ან შეწყვიტეთ მასში დაწყებული რედაქტირება, აქ ან სხვა პროგრამაში.</translation>
    </message>
    <message>
      <source>the file exists and is not a database. Delete it, or choose another name.</source>
      <translation>ფაილი უკვე არსებობს და მონაცემთა ბაზა არ არის. წაშალეთ ან აირჩიეთ სხვა სახელი.</translation>
    </message>
    <message>
      <source>the disk is full, or failed.</source>
      <translation>დისკი სავსეა ან გაუმართავია.</translation>
    </message>
    <message>
      <source>the disk is full.</source>
      <translation>დისკი სავსეა.</translation>
    </message>
    <message>
      <source>its folder does not exist. Create it, or choose another.</source>
      <translation>მისი საქაღალდე არ არსებობს. შექმენით ან აირჩიეთ სხვა.</translation>
    </message>
    <message>
      <source>it is a link to another kind of file. Choose another name.</source>
      <translation>ის სხვა ტიპის ფაილის ბმულია. აირჩიეთ სხვა სახელი.</translation>
    </message>
    <message>
      <source>{name} is a folder. Choose another name.</source>
      <translation>{name} საქაღალდეა. აირჩიეთ სხვა სახელი.</translation>
    </message>
    <message>
      <source>the file is read-only. Choose another.</source>
      <translation>ფაილი მხოლოდ წასაკითხადაა. აირჩიეთ სხვა.</translation>
    </message>
    <message>
      <source>Replacing {name} failed halfway. Its earlier files are in {folder}: move them back.</source>
      <translation>{name}: ჩანაცვლება შუა გზაზე შეწყდა. მისი წინა ფაილები არის საქაღალდეში {folder}: დააბრუნეთ ისინი თავის ადგილას.</translation>
    </message>
    <message>
      <source>its folder is read-only. Choose another.</source>
      <translation>მისი საქაღალდე მხოლოდ წასაკითხადაა. აირჩიეთ სხვა.</translation>
    </message>
    <message>
      <source>a file with this name cannot be made there. Choose a shorter or plainer name.</source>
      <translation>ამ სახელის ფაილი იქ ვერ შეიქმნება. აირჩიეთ უფრო მოკლე ან მარტივი სახელი.</translation>
    </message>
    <message>
      <source>the file is open in another program. Close it there, or choose another.</source>
      <translation>ფაილი სხვა პროგრამაშია გახსნილი. დახურეთ იქ ან აირჩიეთ სხვა ფაილი.</translation>
    </message>
    <message>
      <source>this format cannot hold the field {name}.</source>
      <translation>ეს ფორმატი ვერ ინახავს ველს {name}.</translation>
    </message>
    <message>
      <source>only {found} of {rows} rows were stored.</source>
      <translation>{rows} სტრიქონიდან შენახულია მხოლოდ {found}.</translation>
    </message>
    <message>
      <source>Choose a GeoPackage.</source>
      <translation>აირჩიეთ GeoPackage.</translation>
    </message>
    <message>
      <source>this format cannot hold the layer's CRS.</source>
      <translation>ეს ფორმატი შრის საკოორდინატო სისტემას ვერ ინახავს.</translation>
    </message>
    <message>
      <source>this format cannot hold the value of {name} in row {row}.</source>
      <translation>ეს ფორმატი ვერ ინახავს {name} ველის მნიშვნელობას სტრიქონში {row}.</translation>
    </message>
    <message>
      <source>this format cannot hold the geometry of row {row}, such as its curves or M values.</source>
      <translation>ეს ფორმატი ვერ ინახავს გეომეტრიას სტრიქონში {row}, მაგალითად, მის მრუდებს ან M მნიშვნელობებს.</translation>
    </message>
    <message>
      <source>Shown at this scale</source>
      <translation>ჩანს ამ მასშტაბში</translation>
    </message>
    <message>
      <source>Hot</source>
      <translation>ცხელი</translation>
    </message>
    <message>
      <source>Cold</source>
      <translation>ცივი</translation>
    </message>
    <message>
      <source>High among high</source>
      <translation>მაღალი მაღლებს შორის</translation>
    </message>
    <message>
      <source>Low among low</source>
      <translation>დაბალი დაბლებს შორის</translation>
    </message>
    <message>
      <source>High among low</source>
      <translation>მაღალი დაბლებს შორის</translation>
    </message>
    <message>
      <source>Low among high</source>
      <translation>დაბალი მაღლებს შორის</translation>
    </message>
    <message>
      <source>Not significant</source>
      <translation>სტატისტიკურად უმნიშვნელო</translation>
    </message>
    <message>
      <source>Not significant, or not tested</source>
      <translation>სტატისტიკურად უმნიშვნელო ან შეუმოწმებელი</translation>
    </message>
    <message>
      <source>Site {number}</source>
      <translation>ადგილი {number}</translation>
    </message>
    <message>
      <source>Other sites</source>
      <translation>სხვა ადგილები</translation>
    </message>
    <message>
      <source>Not in a stop</source>
      <translation>გაჩერებების გარეთ</translation>
    </message>
    <message>
      <source>Noise</source>
      <translation>ხმაური</translation>
    </message>
    <message>
      <source>The first {shown} of {count} clusters are listed. The centres and outlines have a row for each.</source>
      <translation>{count} კლასტერიდან ჩამოთვლილია პირველი {shown}. ცენტრებსა და კონტურებში თითოეულს თავისი სტრიქონი აქვს.</translation>
    </message>
    <message>
      <source>{shown} of the {count} groups are listed.</source>
      <translation>{count} ჯგუფიდან ჩამოთვლილია {shown}.</translation>
    </message>
    <message>
      <source>Groups</source>
      <translation>ჯგუფები</translation>
    </message>
    <message>
      <source>This chart shows only the largest group, {name}, with {count} of the {total} points.</source>
      <translation>ეს გრაფიკი მხოლოდ უდიდეს ჯგუფს ({name}) აჩვენებს, რომელშიც {total} წერტილიდან {count} შედის.</translation>
    </message>
    <message>
      <source>Area</source>
      <translation>ფართობი</translation>
    </message>
    <message>
      <source>km</source>
      <translation>კმ</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>დასაწყისი</translation>
    </message>
    <message>
      <source>End</source>
      <translation>დასასრული</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>სიმაღლე</translation>
    </message>
    <message>
      <source>Cluster {number}</source>
      <translation>კლასტერი {number}</translation>
    </message>
    <message>
      <source>{title} (1 point)</source>
      <translation>{title} (1 წერტილი)</translation>
    </message>
    <message>
      <source>{title} ({size} points)</source>
      <translation>{title} ({size} წერტილი)</translation>
    </message>
    <message>
      <source>Clusters whose medoid is the best of the points tried, as very many nearly tie: {count}.</source>
      <translation>კლასტერები, რომელთა მედოიდი მხოლოდ ნაცად წერტილებს შორისაა საუკეთესო, რადგან ძალიან ბევრი წერტილი თითქმის თანაბარ შედეგს იძლევა: {count}.</translation>
    </message>
    <message>
      <source>Clusters on one spot or one line, which have no density and a widened outline: {count}.</source>
      <translation>ერთ ადგილას ან ერთ ხაზზე მდებარე კლასტერები, რომელთა სიმჭიდროვე არ გამოითვლება და კონტური გაფართოებულია: {count}.</translation>
    </message>
    <message>
      <source>Points that share their place with another cluster's, and so lie in its zone: {count}.</source>
      <translation>წერტილები, რომლებიც სხვა კლასტერის წერტილს ემთხვევა და ამიტომ მის ზონაში ხვდება: {count}.</translation>
    </message>
    <message>
      <source>Unnamed layer</source>
      <translation>უსახელო შრე</translation>
    </message>
    <message>
      <source>Mean of {name}</source>
      <translation>საშუალო: {name}</translation>
    </message>
    <message>
      <source>Commonest {name}</source>
      <translation>ყველაზე ხშირი: {name}</translation>
    </message>
    <message>
      <source>The input has {rows} rows, but with {memory} GB of memory this run is limited to {limit}. Cluster a selection, or one part at a time.</source>
      <translation>საწყის მონაცემებში {rows} სტრიქონია, {memory} გბ მეხსიერებით კი ამ გაშვების ზღვარია {limit}. დააკლასტერეთ მონიშნული ობიექტები ან დაამუშავეთ მონაცემები ნაწილ-ნაწილ.</translation>
    </message>
    <message>
      <source>A file as the output takes less memory than a temporary layer.</source>
      <translation>ფაილში ჩაწერას ნაკლები მეხსიერება სჭირდება, ვიდრე დროებით შრეს.</translation>
    </message>
    <message>
      <source>... and {count} more such lines.</source>
      <translation>... და კიდევ {count} ასეთი შეტყობინება.</translation>
    </message>
    <message>
      <source>Shapes other than single points count at their centroids.</source>
      <translation>ყველა ფიგურა, რომელიც ცალკეული წერტილი არ არის, თავისი ცენტროიდითაა წარმოდგენილი.</translation>
    </message>
    <message>
      <source>Rows without a location, which are left out: {count}.</source>
      <translation>მდებარეობის არმქონე სტრიქონები, რომლებიც გამოიტოვება: {count}.</translation>
    </message>
    <message>
      <source>Rows with NULL in {name}, which are left out: {count}.</source>
      <translation>სტრიქონები, რომლებსაც ველში {name} NULL აქვს და გამოიტოვება: {count}.</translation>
    </message>
    <message>
      <source>Rows with a NULL or negative weight, which are left out: {count}.</source>
      <translation>NULL ან უარყოფითი წონის მქონე სტრიქონები, რომლებიც გამოიტოვება: {count}.</translation>
    </message>
    <message>
      <source>Rows without a time, which are left out: {count}.</source>
      <translation>დროის არმქონე სტრიქონები, რომლებიც გამოიტოვება: {count}.</translation>
    </message>
    <message>
      <source>Rows with a NULL attribute, which are left out: {count}.</source>
      <translation>NULL ატრიბუტის მქონე სტრიქონები, რომლებიც გამოიტოვება: {count}.</translation>
    </message>
    <message>
      <source>USE_Z: the input's geometry has no Z. Choose a HEIGHT_FIELD instead.</source>
      <translation>USE_Z: საწყისი მონაცემების გეომეტრიას Z არ აქვს. მის ნაცვლად აირჩიეთ HEIGHT_FIELD.</translation>
    </message>
    <message>
      <source>Rows without a height, which are left out: {count}.</source>
      <translation>სიმაღლის არმქონე სტრიქონები, რომლებიც გამოიტოვება: {count}.</translation>
    </message>
    <message>
      <source>Rows with a NULL group, which form one group: {count}.</source>
      <translation>სტრიქონები, რომლებსაც ჯგუფის ველში NULL აქვს და ერთ ჯგუფს ქმნის: {count}.</translation>
    </message>
    <message>
      <source>Heights count, so each point of {name} needs one too: as Z, or in a field named like the input's.</source>
      <translation>სიმაღლე ითვლება, ამიტომ ის {name} შრის ყოველ წერტილსაც სჭირდება: Z-ის სახით ან იმავე სახელის ველში, როგორიც საწყის მონაცემებშია.</translation>
    </message>
    <message>
      <source>{name} has no row with a location.</source>
      <translation>{name} შრეში მდებარეობის მქონე არცერთი სტრიქონი არ არის.</translation>
    </message>
    <message>
      <source>Rows of {name} without a location, which are left out: {count}.</source>
      <translation>{name} შრის მდებარეობის არმქონე სტრიქონები, რომლებიც გამოიტოვება: {count}.</translation>
    </message>
    <message>
      <source>Only one of the input and {name} has a CRS. Assign one to the other.</source>
      <translation>საწყისი შრიდან და {name} შრიდან საკოორდინატო სისტემა მხოლოდ ერთს აქვს. მიანიჭეთ ის მეორესაც.</translation>
    </message>
    <message>
      <source>Rows left out for lack of a location or a value: {count}.</source>
      <translation>მდებარეობის ან მნიშვნელობის უქონლობის გამო გამოტოვებული სტრიქონები: {count}.</translation>
    </message>
    <message>
      <source>Setting</source>
      <translation>დასახელება</translation>
    </message>
    <message>
      <source>Parameter</source>
      <translation>პარამეტრი</translation>
    </message>
    <message>
      <source>The input has no points.</source>
      <translation>საწყის მონაცემებში წერტილები არ არის.</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>პარამეტრები</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>დიახ</translation>
    </message>
    <message>
      <source>no</source>
      <translation>არა</translation>
    </message>
    <message>
      <source>Each new field needs a name of its own, but they are: {names}. Choose other field names.</source>
      <translation>ყოველ ახალ ველს საკუთარი სახელი სჭირდება, მითითებულია კი: {names}. აირჩიეთ ველების სხვა სახელები.</translation>
    </message>
    <message>
      <source>The name {old} is taken, so the input's field is kept as {new}.</source>
      <translation>სახელი {old} დაკავებულია, ამიტომ საწყისი ველი შენარჩუნდება სახელით {new}.</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>წაკითხვა</translation>
    </message>
    <message>
      <source>Clustering</source>
      <translation>კლასტერიზაცია</translation>
    </message>
    <message>
      <source>Writing</source>
      <translation>ჩაწერა</translation>
    </message>
    <message>
      <source>The largest {shown} of {count} clusters are shown.</source>
      <translation>{count} კლასტერიდან ნაჩვენებია {shown} უდიდესი.</translation>
    </message>
    <message>
      <source>Sizes run from {smallest} to {largest}, with a median of {median}.</source>
      <translation>ზომები {smallest}-დან {largest}-მდეა, მედიანაა {median}.</translation>
    </message>
    <message>
      <source>Cluster sizes</source>
      <translation>კლასტერების ზომები</translation>
    </message>
    <message>
      <source>Points, sorted by their k-distance</source>
      <translation>k-მანძილის მიხედვით დალაგებული წერტილები</translation>
    </message>
    <message>
      <source>k-distance</source>
      <translation>k-მანძილი</translation>
    </message>
    <message>
      <source>The curve goes on up to {distance}.</source>
      <translation>მრუდი გრძელდება და მისი უდიდესი მნიშვნელობაა {distance}.</translation>
    </message>
    <message>
      <source>k-distance curve</source>
      <translation>k-მანძილის მრუდი</translation>
    </message>
    <message>
      <source>Suggested: {count}</source>
      <translation>რეკომენდებულია: {count}</translation>
    </message>
    <message>
      <source>Edges, longest first</source>
      <translation>წიბოები, უგრძესით დაწყებული</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>სიგრძე</translation>
    </message>
    <message>
      <source>Cut: {distance}</source>
      <translation>გაჭრა: {distance}</translation>
    </message>
    <message>
      <source>The longest {shown} of the tree's {count} edges, which reach {longest}. Edges cut, in orange: {cuts}. A clear step at the cut means that wide gaps part the clusters.</source>
      <translation>ხის {count} წიბოდან ნაჩვენებია {shown} უგრძესი; უდიდესი სიგრძეა {longest}. გაჭრილი წიბოები (ნარინჯისფრად): {cuts}. მკაფიო საფეხური გაჭრის ადგილას ნიშნავს, რომ კლასტერებს ფართო შუალედები ყოფს.</translation>
    </message>
    <message>
      <source>Edge lengths</source>
      <translation>წიბოების სიგრძეები</translation>
    </message>
    <message>
      <source>Points, in the order of the walk</source>
      <translation>წერტილები შემოვლის თანმიმდევრობით</translation>
    </message>
    <message>
      <source>Reachability</source>
      <translation>მიღწევადობა</translation>
    </message>
    <message>
      <source>Valleys are dense areas, coloured as on the map. The highest peaks are cut off at the top.</source>
      <translation>ხეობები მჭიდრო არეებია და იმავე ფერებითაა ნაჩვენები, როგორც რუკაზე. უმაღლესი პიკები ზემოდან წაჭრილია.</translation>
    </message>
    <message>
      <source>Each column shows the median of several points, with their highest value in pale grey.</source>
      <translation>ყოველი სვეტი რამდენიმე წერტილის მედიანას აჩვენებს, მათი უდიდესი მნიშვნელობა კი ღია ნაცრისფრადაა მოცემული.</translation>
    </message>
    <message>
      <source>Reachability plot</source>
      <translation>მიღწევადობის გრაფიკი</translation>
    </message>
    <message>
      <source>Median: {value}</source>
      <translation>მედიანა: {value}</translation>
    </message>
    <message>
      <source>Points beyond the chart: {count}, up to {value}.</source>
      <translation>გრაფიკის მიღმა დარჩენილი წერტილები: {count}; უდიდესი მნიშვნელობაა {value}.</translation>
    </message>
    <message>
      <source>Near 1, a point clearly belongs to its cluster. Lower values lie between clusters.</source>
      <translation>1-თან ახლო მნიშვნელობისას წერტილი აშკარად თავის კლასტერს ეკუთვნის. უფრო დაბალი მნიშვნელობის წერტილები კლასტერებს შორის მდებარეობს.</translation>
    </message>
    <message>
      <source>Membership</source>
      <translation>მიკუთვნების ხარისხი</translation>
    </message>
    <message>
      <source>Strongest membership (0 to 1)</source>
      <translation>მიკუთვნების უდიდესი ხარისხი (0-დან 1-მდე)</translation>
    </message>
    <message>
      <source>The first clusters are labelled. Clusters that are far apart may share a colour.</source>
      <translation>პირველ კლასტერებს წარწერები აქვს. ერთმანეთისგან შორს მდებარე კლასტერები შეიძლება ერთი ფერის იყოს.</translation>
    </message>
    <message>
      <source>Points in no cluster are grey.</source>
      <translation>კლასტერების გარეთ დარჩენილი წერტილები ნაცრისფერია.</translation>
    </message>
    <message>
      <source>Azimuthal equidistant projection: the scale holds for distances from the middle of the points.</source>
      <translation>აზიმუტური ტოლშორისული პროექცია: მასშტაბი ზუსტია წერტილების შუაგულიდან გაზომილი მანძილებისთვის.</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>რუკა</translation>
    </message>
    <message>
      <source>All rows</source>
      <translation>ყველა სტრიქონი</translation>
    </message>
    <message>
      <source>The mean of each attribute. Orange is above the mean of all rows, and blue is below it. The deeper the colour, the more standard deviations lie between them.</source>
      <translation>თითოეული ატრიბუტის საშუალო. ნარინჯისფერი ყველა სტრიქონის საშუალოზე მაღალია, ლურჯი კი დაბალი. რაც უფრო მუქია ფერი, მით მეტი სტანდარტული გადახრაა მათ შორის.</translation>
    </message>
    <message>
      <source>What sets each region apart</source>
      <translation>რით გამოირჩევა თითოეული რეგიონი</translation>
    </message>
    <message>
      <source>Variance explained (%)</source>
      <translation>ახსნილი დისპერსია (%)</translation>
    </message>
    <message>
      <source>This run: {share:.1%}</source>
      <translation>ეს გაშვება: {share:.1%}</translation>
    </message>
    <message>
      <source>Where the curve flattens, more regions add little.</source>
      <translation>სადაც მრუდი სწორდება, რეგიონების დამატება ცოტას იძლევა.</translation>
    </message>
    <message>
      <source>The curve is that of METHOD=ward, with no minimum load.</source>
      <translation>მრუდი აგებულია პარამეტრით METHOD=ward, მინიმალური დატვირთვის გარეშე.</translation>
    </message>
    <message>
      <source>How many regions?</source>
      <translation>რამდენი რეგიონი?</translation>
    </message>
    <message>
      <source>District</source>
      <translation>ოლქი</translation>
    </message>
    <message>
      <source>Deviation (%)</source>
      <translation>გადახრა (%)</translation>
    </message>
    <message>
      <source>Tolerance</source>
      <translation>დასაშვები გადახრა</translation>
    </message>
    <message>
      <source>Deviation from an equal share</source>
      <translation>გადახრა თანაბარი წილიდან</translation>
    </message>
    <message>
      <source>A taller bar has more points than others in its row. Times are in UTC, or as written if they have no zone.</source>
      <translation>უფრო მაღალ სვეტში მეტი წერტილია, ვიდრე იმავე რიგის სხვა სვეტებში. დრო მოცემულია UTC-ით, ხოლო თუ სასაათო სარტყელი მითითებული არ არის — ისე, როგორც ჩაწერილია.</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>დროის სკალა</translation>
    </message>
    <message>
      <source>Branches, with their sizes</source>
      <translation>ტოტები და მათი ზომები</translation>
    </message>
    <message>
      <source>The last {count} merges. Clusters are coloured as on the map.</source>
      <translation>ბოლო {count} გაერთიანება. კლასტერები იმავე ფერებითაა ნაჩვენები, როგორც რუკაზე.</translation>
    </message>
    <message>
      <source>A cut through long stems gives clusters that are well apart.</source>
      <translation>გრძელ ღეროებზე გაჭრა კარგად გამიჯნულ კლასტერებს იძლევა.</translation>
    </message>
    <message>
      <source>The cut also divides the grey branches further.</source>
      <translation>გაჭრა ნაცრისფერ ტოტებსაც დამატებით ყოფს.</translation>
    </message>
    <message>
      <source>Dendrogram</source>
      <translation>დენდროგრამა</translation>
    </message>
    <message>
      <source>Clusters; the width of a branch is its number of points</source>
      <translation>კლასტერები; ტოტის სიგანე მისი წერტილების რაოდენობას ასახავს</translation>
    </message>
    <message>
      <source>Linking distance</source>
      <translation>დაკავშირების მანძილი</translation>
    </message>
    <message>
      <source>Read it from the top: as the distance that links points falls, branches shed points and split. The chosen clusters are coloured as on the map; the taller one is, the less it depends on the distance.</source>
      <translation>წაიკითხეთ ზემოდან ქვემოთ: წერტილების დაკავშირების მანძილის შემცირებისას ტოტები წერტილებს კარგავს და იყოფა. არჩეული კლასტერები იმავე ფერებითაა ნაჩვენები, როგორც რუკაზე; რაც უფრო მაღალია კლასტერი, მით ნაკლებადაა დამოკიდებული მანძილზე.</translation>
    </message>
    <message>
      <source>Condensed tree</source>
      <translation>შეკუმშული ხე</translation>
    </message>
    <message>
      <source>The first {shown} of {count} tracks are shown.</source>
      <translation>{count} ტრეკიდან ნაჩვენებია პირველი {shown}.</translation>
    </message>
    <message>
      <source>Each bar runs from the track's first fix to its last. Times are in UTC.</source>
      <translation>ყოველი ზოლი ტრეკის პირველი ფიქსაციიდან ბოლომდე გრძელდება. დრო მოცემულია UTC-ით.</translation>
    </message>
  </context>
</TS>
