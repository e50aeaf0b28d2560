def passing_marks(marks):
    for mark in marks:
        if mark < 50:
            marks.remove(mark)
    return marks
