"""How each platform's download says who handed in what. List a new layout in `LAYOUTS`.

A layout is a function. It gets entries of one folder, and that folder, and returns a hand-in for
each one that it recognises. On a tie between layouts, the earlier in the list is chosen.
"""

from autograder.intake.layouts import blackboard, canvas, classroom50, gradescope, moodle

LAYOUTS = (
    gradescope.recognise,
    moodle.recognise,
    blackboard.recognise,
    classroom50.recognise,
    canvas.recognise,
)
