from pyxman import Mod


class Vents(Mod):
    pass
