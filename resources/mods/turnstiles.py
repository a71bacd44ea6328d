from pyxman import Mod


class Turnstiles(Mod):
    pass
