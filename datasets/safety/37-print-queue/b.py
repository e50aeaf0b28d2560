def make_job(pages):
    if pages == 0:
        return None
    return [pages]


def add_cover(job):
    job.append(1)


first = nondet_int()
second = nondet_int()
covers = nondet_bool()
assume(first >= 0)
assume(second >= 0)
jobs = [make_job(first), make_job(second)]
sheets = 0
previous = None
for job in jobs:
    if job is not None:
        if covers and job[0] > 20:
            add_cover(job)
        sheets += sum(job)
        previous = job
if sheets > 10:
    last = previous
    last.append(1)
    sheets += 1
print(sheets)
