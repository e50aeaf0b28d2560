def before_and_after(queue, name):
    longer = queue
    longer.append(name)
    return queue, longer
