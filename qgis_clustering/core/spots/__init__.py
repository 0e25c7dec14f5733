"""Hot spots: places with clearly more events than their own surroundings, beyond what chance explains.

`repeats` says how much a stack of events proves, `surface` measures the density, and `levels` lists every patch of
ground that is denser than its rim. `contrast` tests each against its surroundings, or against the gap around it
(`islands`). `growing` makes spots of those that pass, `trends` compares two periods, and `names` labels them.
"""
