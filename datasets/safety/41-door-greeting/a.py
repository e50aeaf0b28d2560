def greet(name: str, known: bool):
    title = None
    if known and name != '':
        title = name
    if known and title.startswith('Dr'):
        return 'Good morning'
    return 'Hello'
