<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Translated by a language model, and not reviewed by a native speaker. -->
<TS version="2.1" language="ru" sourcelanguage="en_GB">
  <context>
    <name>@default</name>
    <message>
      <source>Adaptive density</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,density,hot spot,hotspot,automatic,no parameters,klyshinsky,noise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds clusters of any shape and density with no distance and no count. Use it for a first look at data that you do not know.
Each cluster grows downhill from a peak of density (Klyshinsky's method). Neighbouring hills are then merged unless the dip between them is deeper than chance explains, and thin background becomes noise. DENSITY is high where points are close together.
For fewer, larger clusters, raise the neighbours for density. Shapes that cross, with no dip between them, are not separated.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Merging</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>saddle: merge hills without a real dip between them. border: the paper's rule, which merges hills that touch; for clean curves without noise. none: keep every hill, for many small clusters that touch.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Neighbours for density</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>About the smallest cluster that can be seen. Left empty, 16 for saddle and otherwise 10.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Neighbours for links</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How far a cluster reaches as it grows. Left empty, 10 for saddle and otherwise 20.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close pairs that two hills may share</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With border merging, hills with more close pairs than this merge. Raise it for more clusters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To split it, lower the neighbours for density (DENSITY_NEIGHBORS), or set MERGE to none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Balanced zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,equal size,same size,capacity,territories,zones,districts,workload,constrained,assign</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Divides the points into compact zones of equal size, or with hard limits on each zone's load: its number of points, or the sum of a weight field. Use it for territories, delivery rounds and survey areas.
Give only a number of clusters for equal loads, only a maximum for as few zones as fit, or any mix of the three. With a layer of centres, such as depots or schools, the centres stay put and each takes points up to its capacity; CENTER_ROW then holds the centre's row number.
A request that cannot be met is refused, with the arithmetic. Where a zone holds only a few heavy points and the limits are tight, zones overlap: allow a few more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of clusters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leave it empty to let the limits decide.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Minimum load</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No zone has fewer points, or less weight.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maximum load</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No zone has more points, or more weight.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Given centres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points, in any CRS, to which the input is assigned.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Capacity of each given centre</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where it is NULL, the maximum load applies.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sum of squared distances to the centres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>CAPACITY_FIELD needs a layer of centres (CENTERS_LAYER).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set CLUSTERS, MIN_LOAD, MAX_LOAD or CENTERS_LAYER.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Given centres are shared by all the points, so leave CLUSTERS and GROUP_FIELD empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Loads: {least:.10g} to {most:.10g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To split it, lower the limits on the load.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Input layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>CRS of a table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For a table without geometry. Columns named like longitude and latitude are found by themselves.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>auto: metres on the ground, by the quickest accurate way. geodesic: metres on the ellipsoid, always. layer: the coordinates as they are, with every distance in layer units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points, or a table with coordinates. Lines and polygons count at their centroids.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>X or longitude column of a table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Y or latitude column of a table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For an input that has no CRS. Longitude and latitude default to EPSG:4326.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>INPUT: choose a layer or a file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clusters are numbered from 1, largest first. Noise, and rows without a location, get NULL.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows with different values, such as different animals or years, never share a cluster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The number of points in the row's cluster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The shape of the optional outlines. voronoi divides all the ground among the centres.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cluster each group apart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cluster field name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cluster size field name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Kind of outline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every input row, with its cluster. An earlier result is replaced only once this one is complete.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clusters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of noise points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>run 'conda install -c conda-forge scipy' in the environment that holds QGIS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>run 'flatpak run --command=pip3 org.qgis.qgis install --user scipy'</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>start OSGeo4W Setup and select the package python3-scipy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>install the current QGIS from qgis.org, which includes it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>install your system's package, on Debian and Ubuntu with 'sudo apt install python3-scipy'</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clustering needs SciPy. To get it, {step}, then restart QGIS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>DBSCAN</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,density,hot spot,hotspot,stops,noise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds dense areas of any shape, such as hot spots or the places where an animal stops, and leaves scattered points as noise. Use it when you can say how close points must be to belong together.
A point with enough points within the search distance is a core point. Core points within that distance of each other form a cluster, so a cluster can be much wider than the distance. Other points within reach of a core point join its cluster as border points. CLUSTER_ROLE says which is which.
If nearly all is noise, raise the distance or lower the minimum. If all is one cluster, do the opposite.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points at most this far apart are neighbours. For street crime, try the length of a block. Left empty, it is the knee of the k-distance curve.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Minimum points within that distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many points, itself included, make a point a core point. Raise it for fewer, denser clusters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Treat border points as noise (DBSCAN*)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clusters then hold only core points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search distance used</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>EPS was empty, so the knee of the k-distance curve is used: {eps}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Raise the search distance (EPS), or lower the minimum number of points (MIN_SIZE).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To split it, lower the search distance (EPS), or raise the minimum number of points (MIN_SIZE).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a number of clusters (elbow)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,kmeans,elbow,how many,optimal k,inertia,silhouette,pseudo-f,parameter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Suggests how many clusters to ask k-means for. It tries every number up to a limit, and finds the elbow: the number after which more clusters improve the fit little.
The report also charts the silhouette and pseudo-F. Where they peak at the elbow, the choice is clear. There is a suggestion even for evenly spread points; a silhouette under 0.5 shows that it is weak.
In a model, feed the suggested number to k-means or any other tool that takes a number of clusters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set it well above the number that you expect. Each number costs one run of k-means.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Most clusters to try</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Suggested number of clusters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A row for each number tried, with CLUSTERS, INERTIA, SILHOUETTE and PSEUDO_F.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Numbers tried</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>FLAME</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,density,fuzzy,membership,peaks,outliers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grows a cluster around every local peak of density, and says how strongly each point belongs to it. Use it for many small, touching clusters with soft borders.
Expect one cluster for every two to three times the number of neighbours, so raise that number for larger clusters. MEMBERSHIP runs from 0 to 1. CLUSTER_ROLE is core for a cluster's peak, border for its other points, and noise for outliers and the points that lean towards them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Neighbours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A peak is denser than this many places around it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Outlier threshold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many standard deviations below the mean an outlier's log density lies. Raise it for less noise, above all on points that lie on a regular grid.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The memberships did not settle, and points far from any peak are noise. Try other NEIGHBORS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Raise the outlier threshold (OUTLIER_THRESHOLD).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To split it, lower the number of neighbours (NEIGHBORS).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>FOREL (fixed radius)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,radius,coverage,walking distance,thin,markers,centres,centers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Covers the points with circles of one radius, so that every point is within that distance of its centre. Use it to place stops or collection points within walking distance, or to thin out markers.
Each circle moves to the middle of the points in it until it settles, and takes them. Early circles sit on dense spots and late ones take what is left, so a point's centre need not be its nearest. Give a number of clusters in place of the radius to search for the radius that comes nearest to it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Radius</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No point is further than this from its centre.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Or: number of clusters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The count can jump as the radius grows, so it may be missed by a few.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Radius used</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A radius of {radius} comes nearest to {asked} clusters, with {made}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To split it, lower the radius (RADIUS).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fuzzy c-means</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,fuzzy,soft,membership,zones,overlap,centres,centers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Divides the points around a given number of centres, like k-means, but shares each point among them. Use it to see which points lie between two zones and could go to either.
CLUSTER_ID is the strongest cluster and MEMBERSHIP its share, from 0 to 1. SECOND_ID and SECOND_MEMBERSHIP describe the runner-up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many centres to place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fuzziness</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Near 1, borders are as sharp as in k-means. The higher, the more evenly a point is shared.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Find dense areas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Divide around centres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Merge the nearest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose, judge and summarise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{asked} clusters were asked for, but the points allow only {made}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>HDBSCAN</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,density,hot spot,hotspot,varying density,outliers,noise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds dense areas without a search distance, even where some are much denser than others, such as a city centre and a village. Use it when you can say how many points make a cluster worth showing.
It tries every distance at once, and keeps the clusters that last longest. MEMBERSHIP falls from 1 at a cluster's heart towards 0 at its rim. OUTLIER_SCORE rises towards 1 for a point in far sparser ground than the nearest dense area.
If there are too many small clusters, raise the smallest size. Where addresses are snapped to shared points, each big stack becomes a cluster: set the merging distance to join those that lie close.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smallest cluster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Groups with fewer points are not clusters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points that measure density</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Density at a point is measured over this many points, itself included. More give smoother clusters and more noise. Left empty, it equals the smallest cluster; where that is large, 10 to 20 is much quicker.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cluster selection</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>eom: the most lasting clusters, large or small. leaf: the smallest, densest ones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Merging distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clusters that are closer than this stay together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lower the smallest cluster (MIN_SIZE), or MIN_SAMPLES. If the points form a single group, set MIN_DISTANCE.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To split it, lower the merging distance (MIN_DISTANCE).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hierarchical</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,agglomerative,ward,linkage,dendrogram,nested,regions,zones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Merges the two nearest clusters again and again, and stops at a number of clusters or at a distance. Use it for nested regions: every coarser cut is made of whole clusters of a finer one. The report draws the tree.
The linkage says what nearest means. ward gives compact clusters of similar size; its heights grow with the clusters' sizes, so cut it by count. single follows chains, like rivers. complete, cut by distance, limits each cluster's width. average and weighted lie between the two. centroid and median compare the clusters' middles.
average and weighted take quadratic time, and are limited to 50,000 distinct places. The others can do millions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Linkage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How the distance between two clusters is measured. If in doubt, keep ward.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Merging stops when this many are left.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Or: cut distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clusters that are further apart, by the linkage, are not merged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To split it, lower the cut distance (CUT_DISTANCE).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ISODATA</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,spread,standard deviation,generalise,generalize,thin,markers,centres,centers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Makes as many compact clusters as it takes to keep each one's spread within a limit. Use it to thin out markers for a map scale, when you know how wide a cluster may be but not how many there are.
It splits clusters whose standard deviation is too large, and merges centres that are too close. About two thirds of a cluster's points lie within one standard deviation of its centre along each axis. Splitting and merging can undo each other: the log then says which limit gave way.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Largest standard deviation along x</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>East to west. Choose about a quarter of the width that a cluster may have.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Largest standard deviation along y</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>North to south. Left empty, the same as along x.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Least distance between centres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Closer centres are merged. Keep it below the largest standard deviation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Most clusters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Splitting stops at this number, even if clusters are still too wide.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clusters to start from</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One will do.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>START_CLUSTERS must not be more than CLUSTERS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The limit {name} could not be met together with the others.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To split it, lower the largest standard deviation (MAX_STD_X).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a search distance (k-distance)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,dbscan,eps,epsilon,knee,k-distance,nearest neighbours,radius,parameter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Suggests the search distance for DBSCAN. It sorts the points by how far they must reach to find enough neighbours. The curve stays low in dense areas and takes off among scattered points, and the knee between the two is the suggestion.
A table shows how many clusters and noise points DBSCAN finds at five distances around it. If the curve has no clear knee, the density varies too much for one distance: try HDBSCAN.
In a model, feed the suggested distance to DBSCAN, with the same minimum number of points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The minimum that you will give DBSCAN, the point itself included. Use at least the number of dimensions plus one, which is 3 on a map, and begin with twice the dimensions. Raise it for large or noisy layers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>kth: the distance to the furthest of those points, as DBSCAN measures it. mean: the mean distance to them, which is smoother and smaller.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Minimum points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance to the neighbours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Suggested search distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A row for each distance tried, with EPS, CLUSTERS and NOISE.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distances tried</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>K-means</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,kmeans,zones,territories,service areas,depots,centres,centers,thin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Divides all the points into a given number of compact groups, each point with its nearest centre. Use it for service zones and territories, or to place depots, when you know how many you want. The elbow tool suggests a number.
There is no noise, the groups are roundish, and they need not be of equal size: for that, use balanced zones. CLUSTER_DISTANCE holds each point's distance to its centre. INERTIA, the sum of the squares of those distances, is lower for a better fit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many groups to make.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number of tries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The best of this many tries is kept. Left empty, there are more where they are quick.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Starting centres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points, in any CRS, from which the centres start. They set the number of clusters, and there is one try.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maximum diameter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,diameter,within distance,no chaining,duplicates,thin,markers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Makes few groups in which no two points are more than a given distance apart. Use it when the width of a group matters, as when merging records of one site: DBSCAN chains points at 0, 75 and 150 m into one cluster at 100 m, and this does not.
Every point gets a cluster, if need be one of its own. There are never more groups than complete linkage would give.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No two points of a group are further apart than this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Diameter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To split it, lower the diameter (DIAMETER).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Minimum spanning tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,mst,shortest open path,network,gaps,chains,single linkage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Joins all the points by the shortest possible network, and cuts its longest edges. Use it for groups of any shape that are parted by clear gaps, such as villages, or to get the network itself.
The longest edges usually lead to lone points, so set a smallest cluster: smaller pieces are then noise, and do not use up the number of clusters. The optional lines have LENGTH, and IS_CUT, which is 1 for a cut edge.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The longest edges are cut until there are this many.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every longer edge is cut.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pieces with fewer points are noise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Edges</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The tree as lines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lower the smallest cluster (MIN_SIZE), or raise the cut distance (CUT_DISTANCE).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>OPTICS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,density,hot spot,hotspot,reachability,nested,noise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Orders the points so that dense areas show as valleys in a plot, and takes the valleys as clusters. Use it to explore how small hot spots nest inside larger ones; the report draws the plot.
Extraction by xi finds the innermost valleys, at any density: expect many small clusters and much noise, and raise the minimum or xi for fewer. Extraction by eps cuts the plot at one distance, much as DBSCAN does.
OPTICS_ORDER, REACHABILITY and CORE_DISTANCE hold the plot. A reachability is NULL where the ordering had to start afresh.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Density at a point is measured over this many points, itself included, and no valley is narrower. Try 20 or more for a readable map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Extraction</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>xi: valleys with steep walls. eps: all below one distance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance for extraction by eps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Read it off the reachability plot, below the peaks that part the clusters you want.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Steepness for extraction by xi</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The share by which reachability must change from one point to the next in a valley's wall.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Longest step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points further apart are never linked. Left empty, it is the largest core distance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>EPS needs a value when EXTRACTION is eps, and must be empty otherwise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>EPS must not be larger than MAX_EPS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MAX_EPS was empty, so {distance} is used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lower the minimum points (MIN_SIZE) or XI, or raise EPS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To split it, lower the minimum points (MIN_SIZE), XI or EPS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{label} (metres)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A point for each cluster, with its measures, drawn as a marker that is sized and labelled by count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A polygon for each cluster, with its measures.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Centres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Outlines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>HTML files (*.html)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One page with the settings, charts and figures, which needs no network.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A weight of 3 counts as three points on one spot. Rows with a NULL or negative weight are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Weight field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Numeric fields in which a cluster's points should be alike. Rows with a NULL in one are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At 0, only location counts; at 100, only the attributes. They are standardised, so units do not matter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Attributes to cluster by</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of the attributes (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same seed always gives the same result. Another seed may find another, equally good one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Random seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set either {first} or {second}, and leave the other empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it has no meaning together with ATTRIBUTES. Leave one of them empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it needs a value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{value}' is not one of {words}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{value}' is not a known CRS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{value}' is not a number, such as 250 or 0.5</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{value} is not a whole number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it must be at least {least:.10g}, not {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it must be at most {most:.10g}, not {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Judge clusters (quality)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,validate,evaluate,compare,silhouette,calinski-harabasz,purity,rand index,f-score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measures how tight and how well apart the clusters of a layer are, whichever tool made them. Use it to compare several results for the same points.
F0 is the mean distance within clusters, and F1 between them. A low F0/F1, a high silhouette and a high pseudo-F are good. They leave noise out and favour round clusters, so a winding cluster can be right and still score badly. Above 20,000 places, F0, F1 and the silhouette are estimated from a sample, and their errors are stated.
If you know the true classes, purity, the adjusted Rand index and the F-score say how well the clusters match them. For each, 1 is perfect.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Numbers or text. NULL and -1 are noise; 0 is a cluster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The class that each point really belongs to. Points with NULL or -1 are not compared.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cluster field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>True class field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean distance within clusters (F0)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean distance between clusters (F1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ratio of F0 to F1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Silhouette</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pseudo-F</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Purity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Adjusted Rand index</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>F-score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ST-DBSCAN (space and time)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,density,time,temporal,stops,visits,outbreak,near repeat,hot spot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finds events that are close in both place and time, such as a spate of robberies or each separate visit of an animal to one spot.
It is DBSCAN in which neighbours must also lie within the time window. Like the distance, the window bounds each step of a chain, so a cluster can last much longer. The outputs of centres and outlines give each cluster's start, end and duration.
For tracks, choose a window a little longer than the interval between fixes, and cluster each animal apart with the group field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A date, a date and time, text like 2024-03-31 14:05, or seconds or milliseconds since 1970.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time window</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Neighbours are at most this far apart in time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unit of time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The unit of the time window and of durations.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Raise the search distance (EPS) or the time window (TIME_WINDOW), or lower MIN_SIZE.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Summarise clusters (centres and outlines)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cluster,summary,centroid,mean,median,medoid,convex,concave,hull,voronoi,area,density</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turns clustered points into one marker and one outline for each cluster. The clusters may come from any tool, or be any field that puts points into groups.
Each row has the cluster's count of points; its radius, from the centre to the farthest point; its standard distance, the typical distance from the centre; and the area and density of its outline. They are metres, square metres and points per square kilometre, whatever the CRS.
A cluster on one spot or one line gets a slightly widened outline, so that it can be seen, and no density.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Numbers or text. NULL, an empty cell and -1 are noise, which is left out. 0 is a cluster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>mean: the centre of gravity. median: the place with the least total distance, which resists outliers. medoid: the best such place among the points. box, circle: the middle of the smallest one around them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>convex: a rubber band around the points. concave: follows their shape more closely. circle: the smallest one around them. voronoi: divides all the ground among the centres.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each gives a SUM_ and a MEAN_ field. They skip NULLs, and are not weighted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gives each cluster's start, end and duration. Rows without a time are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Kind of centre</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fields to sum and average</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The unit of durations.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is nothing to write. Set CENTERS, OUTLINES or both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is the input of this run. Choose another destination.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} and another output both go there. Give each its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is being edited in QGIS. Stop editing it first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there is no layer there to which rows can be added.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cannot write to {destination}: {reason} Nothing was changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the table exists, and cannot be replaced safely in this database. Choose a new name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>you may not create tables in this schema.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the file holds other layers, which would be lost. Choose a new file, or a GeoPackage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>only {found} of {rows} rows were stored. Try a GeoPackage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a GeoPackage allows no layer named '{name}'. Choose another name, starting with a letter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it holds something named '{name}' that is not a vector layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the file is locked. Save or stop the edits that are open on it, here or in another program.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the file exists and is not a GeoPackage. Delete it, or choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the disk is full, or failed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the disk is full.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>its folder does not exist. Create it, or choose another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>its folder is read-only. Choose another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the file is read-only. Choose another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the file is open in another program. Close it there, or choose another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The point ({x:.10g}, {y:.10g}) is not on the Earth in {crs}. Longitude and latitude may be swapped, or the layer may have the wrong CRS, such as metres labelled as degrees. Correct the points or the CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancelled. Nothing was written.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A coordinate is too large to be a place: {value:g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distances are in the layer's own units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>layer units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the layer's CRS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distances are metres on the plane of {crs}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{crs} is neither geographic nor projected. Reproject the layer, or set DISTANCE to layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distances are metres on a local projection, within 0.01% of the geodesic.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distances are geodesic metres on the ellipsoid of {crs}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The input has no CRS, so its coordinates cannot be turned into metres. Assign it a CRS (TABLE_CRS; EPSG:4326 for longitude and latitude), or set DISTANCE to layer to use the coordinates as they are.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The input has no CRS, so distances are in the layer's own units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The point ({x:.10g}, {y:.10g}) in {source} has no place in {target}. Check both CRSs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The input changed while it was being clustered. Run the tool again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row {row} has '{value}' in column {column}, which is not a plain number. Write numbers like -41.25, without symbols or thousands separators, or leave the cell empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In column {column}, the mark in '{value}' could part decimals or thousands. Save the table with a decimal point and no thousands separators.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{file} cannot be read as a table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}: there is no vector layer or readable file at '{value}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The first row must hold the column names, with no title above it, and a text file must be saved as UTF-8.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Noise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cluster {number} ({size} points)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Kept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cut</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The text '{value}' in row {row} is not in the expected encoding. Save the file as UTF-8, or add it with Layer &gt; Add Layer &gt; Add Delimited Text Layer and choose its encoding there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The input has no column '{name}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The input has no geometry, and no single pair of longitude and latitude columns. Choose the coordinate columns with X_FIELD and Y_FIELD, and their CRS with TABLE_CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its columns are: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>some times have a time zone and some have none, so they cannot be compared</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Times are read with their time zones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Times have no zone, and are read as UTC.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>numbers such as {value:.10g} may be years, days or seconds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Times are read as seconds since 1970.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Times are read as milliseconds since 1970.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{value:.15g} is too large for seconds or milliseconds since 1970</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'{value}' is not a date</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>in dates such as '{value}', either day or month may come first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Column {name} cannot be read as times: {problem}. Use a date field, or text like 2024-03-31 14:05.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The input has no column '{name}'. Its columns are: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Group {name}: </source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>... and {count} more such lines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measuring</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The input has no points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This chart shows only the largest group, {name}, with {count:,} of the {total:,} points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A point's k-distance is the radius that holds {count} points, itself included.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points at or below the line are core points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The curve takes no account of weights or times.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The knee is at {distance}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ward's height</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance at the merge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Near 1, a point clearly belongs to its cluster. Lower values lie between clusters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Membership</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Strongest membership (0 to 1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How far the points lie from the centres of their clusters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Distance to the centre</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coordinates come from the columns {x} and {y}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shapes other than single points count at their centroids.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows without a location, which are left out and get NULL: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows with a NULL or negative weight, which are left out and get NULL: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows without a time, which are left out and get NULL: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows with a NULL attribute, which are left out and get NULL: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows with a NULL group, which form one group: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The standardised attributes count for {share:g}%, and location for the rest. Distances have no unit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The layer of centres has no points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Centres without a location, which are left out: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only one of the input and the layer of centres has a CRS. Assign one to the other.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean distance between points of one cluster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean distance between points of different clusters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lower is better.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From -1 to 1. Over 0.5 is well apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Higher is better, for the same points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of points in their cluster's main class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 is a perfect match, and 0 is chance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Agreement over pairs of points, from 0 to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How to read it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>F0, F1 and the silhouette are estimated from a sample of {count:,} points, each compared with all the others. The figure after each is its standard error.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points without a true class, left out of that comparison: {count:,}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No sampling was needed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The measures of distance leave noise out, and favour round clusters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Most of them need at least two clusters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Against the true classes, noise counts as wrong.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Measures</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows left out for lack of a location or a value: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Setting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Parameter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Centres given: {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>yes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unnamed layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clustering</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>FIELD_NAME and SIZE_FIELD_NAME must differ from each other and from the other new fields: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The name {old} is taken, so the input's field is kept as {new}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The input has no points, so there are no clusters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points: {points}. Clusters: {clusters}. Noise: {noise} ({share:.0%}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cluster sizes: {smallest} to {largest}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every point is noise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is only one cluster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No distance can be suggested: that needs at least MIN_SIZE points, in two or more places.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Noise points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share of noise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A point's k-distance is its mean distance to the others of the {count} nearest points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points in dense areas lie before the knee, and scattered points after it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counts that change little from row to row mark a safe choice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Suggested search distance (EPS)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Knee</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What DBSCAN finds around the knee</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Suggested search distance (EPS): {distance}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inertia</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The silhouette is under 0.5, so these groups are not well apart; other numbers may serve as well.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The suggestion is near the end of the numbers tried: raise MAX_CLUSTERS to be sure.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The silhouettes come from a sample of {count:,} points, and are good to about 0.01.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Suggested number of clusters: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inertia is the sum of the squared distances to the centres. The elbow is where each further cluster stops taking a large share off it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How much nearer points are to their own cluster than to the next. Higher is better.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The spread between clusters against the spread within them. Look for a peak.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Elbow</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inertia (% of that of one cluster)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean silhouette (-1 to 1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What k-means finds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Summarising</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points: {points}. Clusters: {clusters}. Noise: {noise}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No point has a cluster in the field {name}, so the outputs are empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clusters whose medoid is the best of the points tried, as very many nearly tie: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clusters on one spot or one line, which have no density and a widened outline: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cluster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The largest {shown} of {count} clusters are shown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sizes run from {smallest} to {largest}, with a median of {median}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cluster sizes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points, sorted by their k-distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>k-distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The curve goes on up to {distance}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>k-distance curve</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Suggested: {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Edges, longest first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cut: {distance}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The longest {shown} of the tree's {count} edges, which reach {longest}. Edges cut, in orange: {cuts}. A clear step at the cut means that wide gaps part the clusters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Edge lengths</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points, in the order of the walk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reachability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Valleys are dense areas, coloured as on the map. The highest peaks are cut off at the top.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each column shows the median of several points, with their highest value in pale grey.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reachability plot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Median: {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points beyond the chart: {count}, up to {value}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The largest clusters are labelled; clusters far apart may share a colour.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Noise is grey.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Azimuthal equidistant projection: the scale holds for distances from the middle of the points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Branches, with their sizes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The last {count} merges. Clusters are coloured as on the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A cut through long stems gives clusters that are well apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The cut also divides the grey branches further.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dendrogram</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clusters; the width of a branch is its number of points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Linking distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Read it from the top: as the distance that links points falls, branches shed points and split. The chosen clusters are coloured as on the map; the taller one is, the less it depends on the distance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Condensed tree</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
