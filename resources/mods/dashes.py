from pyxman import Mod


class Dashes(Mod):
    pass
