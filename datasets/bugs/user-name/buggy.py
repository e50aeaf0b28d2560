def user_name(name):
    name = name.lower()
    name.replace(' ', '_')
    return name
