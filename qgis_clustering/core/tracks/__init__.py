"""Points that follow one another in time.

stops    where tracks stop, and the sites that they come back to
  fixes    the fixes in order, and the gaps between them
  stays    runs of fixes that stay near their centre
  scan     a first cut into such runs
survey   what tracks are like, for choosing settings
"""
