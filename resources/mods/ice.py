from pyxman import Mod


class Ice(Mod):
    pass
