"""Help with choosing parameters, and with judging a result.

kdistance     what DBSCAN finds around the knee
  knee          the k-distance curve and its knee
elbow         the fit of k-means for each k
quality       the scores of a clustering
  separation    those made of distances within and between clusters
"""
