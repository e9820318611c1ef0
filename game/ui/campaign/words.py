"""A campaign in sentences: results, what they change, and what leaders have done (15)."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.battle.text.formatting import a_leader, capitalised, counted, listed, signed_or_zero
from game.files.campaigns.progress import FoughtBattle, Progress
from game.files.campaigns.schema import BattleEffect, Campaign
from game.rules.campaign.aftermath import PlatoonReport
from game.rules.campaign.company import CompanyRecord, as_listed
from game.rules.campaign.leaders import Casualty, Leader
from game.rules.campaign.purchases import Purchase, bought
from game.rules.campaign.score import MOST_WORTH, VERDICTS, Grade, beaten, beaten_running
from game.rules.data import RulesData
from game.world.kinds import QUALITY_NAMES
from game.world.nations import kind_name

USUAL_ENDINGS = {
    Grade.TRIUMPH: "{company} has done all that was asked of it, and the enemy had no answer.",
    Grade.VICTORY: "{company} has done what it was sent to do, and goes back to rest.",
    Grade.DEFEAT: "{company} is taken out of the line, with its work unfinished.",
    Grade.DISASTER: "What is left of {company} is taken out of the line. Little went its way.",
}


def verdict(fought: FoughtBattle) -> str:
    if fought.conceded:
        return "Conceded"
    if fought.drawn:
        return "A draw"
    grade = f"{VERDICTS[abs(fought.worth)]} " if fought.worth else ""
    return f"A {grade}{'victory' if fought.won else 'defeat'}"


def scores_needed(campaign: Campaign) -> str:
    if not campaign.ends_by_score:
        return ""
    victory, triumph = (campaign.least_scores()[it] for it in (Grade.VICTORY, Grade.TRIUMPH))
    return f"A victory needs {signed_or_zero(victory)}, and a triumph {signed_or_zero(triumph)}"


def standing(progress: Progress) -> str:
    """The score, and what hangs on the next battle."""
    campaign, worths = progress.campaign, progress.worths
    if not campaign.scored:
        return ""
    told = [f"The score is {signed_or_zero(progress.score)}"]
    if progress.options:
        told.append(scores_needed(campaign))
        left = max(max(campaign.depths(number).values()) + 1 for number in progress.options)
        best = progress.score + left * MOST_WORTH
        if campaign.ends_by_score and best < campaign.least_scores()[Grade.VICTORY]:
            told[-1] = "Victory is out of reach"
        if beaten(progress.rules, [*worths, -1]):
            told.append("A defeat now would lose it")
    return f"{'. '.join(filter(None, told))} (15.1)."


def why_it_ended(progress: Progress) -> str:
    battles = counted(len(progress.fought), "battle")
    if progress.given_up:
        return f"With no team left, the company gave up after {battles}."
    if not progress.campaign.scored:
        return f"It was decided by the last of {battles}."
    score, by = f"a score of {signed_or_zero(progress.score)}", progress.rules.campaign
    if progress.beaten:
        running = beaten_running(progress.rules, progress.worths)
        cause = (
            f"{by.defeats_running} defeats running" if running else f"{by.defeats_in_all} defeats"
        )
        return f"{cause} ended it after {battles}, with {score} (15.1)."
    needed = scores_needed(progress.campaign)
    return f"It ended after {battles}, with {score}{needed and '. '}{needed} (15.1)."


def _calls(effect: BattleEffect) -> list[str]:
    calls = {"more barrage": effect.barrage, "more smoke screen": effect.smoke}
    return [counted(count, noun) for noun, count in calls.items() if count]


def _brings(effect: BattleEffect | None) -> str:
    if not effect:
        return ""
    theirs = [counted(effect.enemy_barrage, "more barrage")] if effect.enemy_barrage else []
    if platoon := effect.enemy_platoon:
        when = f", from turn {effect.enemy_turn}" if effect.enemy_turn else ""
        theirs.append(f"{counted(len(platoon.teams), 'more team')} ({platoon.name}{when})")
    sides = {"you have": _calls(effect), "the enemy has": theirs}
    return ", and ".join(f"{who} {listed(its)}" for who, its in sides.items() if its)


def effect_told(effect: BattleEffect) -> str:
    brings = _brings(effect)
    return f"{effect.text} {capitalised(brings)}." if brings else effect.text


def stakes(campaign: Campaign, number: int, options: Sequence[int] = ()) -> Iterator[str]:
    """What hangs on a battle that is yet to be fought, and on choosing it among these."""
    battle = campaign.battles[number]
    for later, consequence in campaign.consequences_of(number):
        for condition, effect in (("If", consequence.won), ("Unless", consequence.otherwise)):
            if brings := _brings(effect):
                yield f"{condition} you win it, then in “{later.name}” {brings}."
    for other in (each for each in options if each != number):
        passing = f"You pass over “{campaign.battles[other].name}”, so in"
        for later, consequence in campaign.consequences_of(other):
            if brings := _brings(consequence.otherwise):
                yield f"{passing} “{later.name}” {brings}."
            if consequence.won and (gains := _calls(consequence.won)):
                yield f"{passing} “{later.name}” you go without {listed(gains)}."
    won, lost = battle.ways_on()
    if won != lost:
        yield f"A win leads to {won}, and anything else to {lost}."


def changes(progress: Progress, index: int) -> Iterator[str]:
    """What a battle does to later ones, and so does any that was passed over for it."""
    campaign, fought = progress.campaign, progress.fought[index]
    before = progress.fought[index - 1] if index else None
    offered = campaign.battles[before.number].following(before.won) if before else ()
    passed_over = (number for number in campaign.numbers_of(offered) if number != fought.number)
    for number in (fought.number, *passed_over):
        why = f", as you passed over “{campaign.battles[number].name}”" * (number != fought.number)
        for later, consequence in campaign.consequences_of(number):
            won = fought.won and number == fought.number
            if effect := consequence.won if won else consequence.otherwise:
                yield f"In “{later.name}”{why}: {effect_told(effect)}"


def team_names(rules: RulesData, company: CompanyRecord, kinds: list[str]) -> str:
    names = [kind_name(kind, rules.teams[kind], company.nation) for kind in kinds]
    counts = {name: names.count(name) for name in names}
    return listed([name if count == 1 else f"{name} ×{count}" for name, count in counts.items()])


def what_it_did(rules: RulesData, company: CompanyRecord, report: PlatoonReport) -> str:
    if not (outcome := report.outcome):
        back = team_names(rules, company, [*report.rejoined])
        return f"Rested, and got a team back: {back}." if back else "Rested."
    if not outcome.fought:
        return "Never reached the field."
    lost = team_names(rules, company, [report.teams[place] for place in outcome.lost])
    losses = f"Lost {counted(len(outcome.lost), 'team')}: {lost}" if lost else "No losses"
    told = (
        f"Destroyed {counted(outcome.kills, 'team')}" if outcome.kills else "",
        f"Scored {outcome.scored} by getting through" if outcome.scored else "",
        "Wiped out" if len(outcome.lost) == len(report.teams) else losses,
        f"Experience +{report.experience}" if report.experience else "",
    )
    return f"{'. '.join(filter(None, told))}."


def teams_lost(fought: FoughtBattle) -> str:
    return f"{counted(fought.teams_lost, 'team') if fought.teams_lost else 'no team'} lost"


def dilution(rules: RulesData, company: CompanyRecord, purchase: Purchase) -> str:
    """The rise that a purchase costs a platoon, if any."""
    funded = replace(company, replacement_points=purchase.price)
    was, now = (
        as_listed(rules, it.platoons[purchase.platoon])
        for it in (company, bought(funded, purchase))
    )
    falls = [f"is only {QUALITY_NAMES[now.quality]}"] * (now.quality < was.quality)
    falls += [f"has only {a_leader(now.leader)}"] * (now.leader > was.leader)
    return f"With its new men, {was.name} {listed(falls)} (15.2)." if falls else ""


def rises(report: PlatoonReport) -> Iterator[str]:
    if report.quality:
        yield f"The men of {report.name} are now {QUALITY_NAMES[report.quality]}."
    grown = [] if report.modifier is None else [f"has become {a_leader(report.modifier)}"]
    if news := grown + [f"is promoted to {report.rank}"] * bool(report.rank):
        yield f"{report.leader or f'The leader of {report.name}'} {listed(news)}."


def what_befell(rules: RulesData, casualty: Casualty) -> str:
    who = f"{casualty.leader.full_name}, of {casualty.unit},"
    if casualty.roll is None:
        return f"{who} was taken prisoner with his team."
    fate = "was wounded, and will miss one battle" if casualty.wounded else "was killed"
    roll = f"The die was a {casualty.roll}, and {rules.campaign.wounded_on} or more is a wound"
    return f"{who} {fate}. {roll} (15.4)."


def record_of(leader: Leader) -> str:
    """A leader's battles, in brief."""
    deeds = leader.deeds
    if not deeds:
        return "He has not led in battle."
    won, kills = sum(deed.won for deed in deeds), sum(deed.kills for deed in deeds)
    every = {1: "won it", 2: "won both"}.get(len(deeds), "won them all")
    how = every if won == len(deeds) else f"won {won}" if won else "had no win"
    told = [f"He led in {counted(len(deeds), 'battle')}, and {how}."]
    if kills:
        best = max(deeds, key=lambda deed: deed.kills)
        part = "" if best.kills == kills else f", including {best.kills}"
        told.append(f"His men destroyed {counted(kills, 'team')}{part} in “{best.battle}”.")
    if wounds := [f"“{deed.battle}”" for deed in deeds if deed.wounded]:
        told.append(f"He was wounded in {listed(wounds)}.")
    return " ".join(told)
