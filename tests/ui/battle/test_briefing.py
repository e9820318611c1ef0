from game.files.scenario import load_scenario
from game.ui.battle.local.opening import open_battle


def test_in_hotseat_two_companies_of_one_name_are_told_apart(drive):
    match = load_scenario("mirror").start(1, ("human", "human"))
    game = drive()
    game.app.change(speed="instant")
    game.app.push(open_battle(game.app, match, autosave=False))
    game.settle()
    assert game.scene.title == "The mission"
    game.click("OK")
    game.settle()
    side = match.journal.battle.decision.side
    assert f"To decide: {('South', 'North')[side]} · Rifle Company" in game.text()
    roll_off = game.scene.table.playback.log[-1].words
    assert roll_off.outcome.endswith(f"Rifle Company {'AB'[side]}")

    while (battle := match.journal.battle).world.attacker is None:
        game.scene.give(battle.legal_orders()[0])
    assert game.scene.briefer.due
    game.scene.briefer.brief()
    attacker = battle.world.attacker
    assert [scene.title for scene in game.app.stack[-2:]] == [
        f"You defend: Rifle Company {'BA'[attacker]}",
        f"You attack: Rifle Company {'AB'[attacker]}",
    ]
    assert not game.app.stack[-3].briefer.due
