from pyxman import Mod


class Keys(Mod):
    pass
