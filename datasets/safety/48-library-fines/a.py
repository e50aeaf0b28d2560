def fine_for(days_late, is_child):
    if days_late <= 0:
        return 0
    if days_late > 60:
        return 'replace'
    if is_child:
        return days_late
    return days_late * 2


def letter_for(fine):
    if fine > 50:
        return 'final'
    if fine > 0:
        return 'reminder'
    return 'none'


def account(days_out: int, is_child: bool, renewed: bool):
    assume(days_out >= 0)
    allowed = 14
    if renewed:
        allowed = 28
    late = days_out - allowed
    fine = fine_for(late, is_child)
    if late >= 61:
        return 'invoice', 200
    return letter_for(fine), fine
