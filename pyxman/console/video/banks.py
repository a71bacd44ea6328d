"""Lends the image banks that hold pellets, so that no game can write over another's."""

BANKS = (1, 2)  # one for each player


class PelletBanks:
    def __init__(self) -> None:
        self.free = set(BANKS)

    def claim(self) -> int:
        bank = min(self.free)
        self.free.remove(bank)
        return bank

    def give_up(self, bank: int) -> None:
        self.free.add(bank)
