"""`autograder review`: a local web app for marking written answers and looking into a student.

`app.py` puts it together. `desk.py` holds the results folder, and each `*_page.py` is one page.
"""
