from game.bot import Fire, make_player


class Sniper:
    """Takes the shot most likely to hit, and leaves all else to a recruit."""

    def __init__(self, seed):
        self.recruit = make_player("recruit", seed)

    def choose(self, battle):
        shots = battle.legal_orders().only(Fire)
        if shots:
            return max(shots, key=lambda shot: battle.preview(shot).odds.hit)
        return self.recruit.choose(battle)
