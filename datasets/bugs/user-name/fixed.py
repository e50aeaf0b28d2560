def user_name(name):
    name = name.lower()
    name = name.replace(' ', '_')
    return name
