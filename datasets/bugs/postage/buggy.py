def postage(kilos):
    if kilos <= 2:
        return 3
    extra = kilos - 2
    print(3 + extra * 2)
