def before_and_after(queue, name):
    longer = queue.copy()
    longer.append(name)
    return queue, longer
