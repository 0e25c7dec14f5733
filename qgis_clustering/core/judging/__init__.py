"""Help with choosing parameters, and with judging a result.

settings      eps and minimum sizes, chosen from the points
  probes        the sample that they are chosen on
  knee          the k-distance curve and its knee
kdistance     what DBSCAN finds around the suggested eps
elbow         the fit of k-means for each k
quality       the scores of a clustering
  separation    those made of distances within and between clusters
baseline      what chance would score on them
chance        whether clusters are denser than chance would make them
"""
