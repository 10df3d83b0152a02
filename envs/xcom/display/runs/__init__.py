"""Several actions for one click.

Each function gives the next step of its runs. A step that is not marked as a run is the last one,
or one that a plain click makes too, and only lends its goal to the plain offer of that action. A
goal names all that must stay the same for the run to go on.
"""
