from pyxman import Mod


class Warps(Mod):
    pass
