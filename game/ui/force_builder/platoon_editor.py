"""The force builder's panels for the platoon in hand, and for the teams that could join it."""

from functools import partial

from game.files.rules.validate import NAME_LENGTH
from game.rules.forces import TEAMS_IN_A_PLATOON, team_cost
from game.ui import kit
from game.ui.art.counters import CounterLook
from game.ui.force_builder.draft import ForceDraft
from game.ui.kit import Box, Ui, theme
from game.ui.picker import companies
from game.world.kinds import QUALITY_NAMES
from game.world.nations import kind_name

_LEADERS = {1: "+1", 0: "0", -1: "−1", -2: "−2"}
_LEADER_WORDS = {1: "Poor", 0: "Ordinary", -1: "Good", -2: "Excellent"}
_QUALITIES = {quality: name.capitalize() for quality, name in QUALITY_NAMES.items()}
_LABEL = 90


def draw_editor(ui: Ui, column: Box, draft: ForceDraft) -> None:
    head = column.cut_top(theme.ROW)
    if not draft.number:
        ui.text(head, companies.COMMAND.upper(), theme.SECTION)
    else:
        ui.text(head.cut_left(_LABEL), f"PLATOON {draft.number}", theme.SECTION)
        kit.text_entry(
            ui,
            head,
            "platoon name",
            draft.platoon.name,
            lambda name: draft.edit(name=name),
            limit=NAME_LENGTH,
            placeholder=f"Platoon {draft.number}",
            tip="What the log calls this platoon.",
        )
        _draw_quality(ui, kit.field(ui, column, "Teams", _LABEL), draft, "quality", 3)
    _draw_quality(ui, kit.field(ui, column, "Leader", _LABEL), draft, "leader quality", 4)
    _draw_leader(ui, kit.field(ui, column, "Modifier", _LABEL), draft)
    height = min(56, (column.h + 4) // TEAMS_IN_A_PLATOON[-1] - 4)
    for index, look in enumerate(companies.looks(draft.rules, draft.force, draft.number)):
        _draw_team(ui, column.cut_top(height, 4), draft, index, look)
    if not draft.number:
        words = (
            "The company commander lends his modifier to every team near him (2.4), and company "
            "morale is rolled against his quality (10.2). He has no successor."
        )
        column.cut_top(4)
        ui.paragraph(column, words, theme.SMALL)


def _draw_quality(ui: Ui, box: Box, draft: ForceDraft, name: str, least: int) -> None:
    options = {quality: label for quality, label in _QUALITIES.items() if quality >= least}
    if not draft.number:
        field, value = "quality", draft.force.commander.quality
    elif name == "quality":
        field, value = "quality", draft.platoon.quality
    else:
        field, value = "leader_quality", draft.platoon.qualities[0]
    whose = "Each team but the leader's" if name == "quality" else "The leader's team"
    tips = {
        quality: f"{whose} has Q {quality}, at {draft.rules.costs.quality[quality]}% of the price."
        for quality in options
    }
    tip = "Higher quality stands more fire (7.4)."
    kit.choice(
        ui, box, name, options, value, lambda q: draft.edit(**{field: q}), tip=tip, tips=tips
    )


def _draw_leader(ui: Ui, box: Box, draft: ForceDraft) -> None:
    tip = "Lower is better: it helps nearby teams to fire, stand and rally (2.4)."
    tips = {
        modifier: f"{word}, at a cost of {draft.leader_cost(modifier)}. {tip}"
        for modifier, word in _LEADER_WORDS.items()
    }
    value = (draft.platoon if draft.number else draft.force.commander).leader
    kit.choice(
        ui, box, "leader", _LEADERS, value, lambda m: draft.edit(leader=m), tip=tip, tips=tips
    )


def _draw_team(ui: Ui, row: Box, draft: ForceDraft, index: int, look: CounterLook) -> None:
    rules, kind = draft.rules, draft.teams[index]
    ui.fill(row, theme.CARD, theme.RADIUS)
    row = row.centred(row.w - 20, 36)
    remove, lead = row.cut_right(76, 4), row.cut_right(56)
    ui.tip(row, companies.about_kind(rules, kind))
    companies.draw_counters(ui, row.cut_left(36, 12), [look], 34)
    top, bottom = row.rows(2, 0)
    name = kind_name(kind, rules.teams[kind], draft.force.nation)
    own = draft.platoon.team_names[index] if draft.number else draft.force.commander.name
    ui.text(top, f"{own}, {name}" if own else name, theme.STRONG, may_shorten=True)
    price = f"{_QUALITIES[look.quality]}, costs {team_cost(rules, kind, look.quality)}"
    ui.text(bottom, price, theme.SMALL, may_shorten=True)
    tip, promote = "Make this the platoon's command team (2.3).", partial(draft.promote, index)
    barred = "" if index else "This is the command team already."
    kit.button(ui, lead, "Lead", promote, name=f"Lead {index + 1}", tip=tip, disabled=barred)
    tip, take_out = "Take this team out of the platoon.", partial(draft.remove_team, index)
    barred = draft.why_not_remove_team()
    kit.button(ui, remove, "Remove", take_out, name=f"Remove {index + 1}", tip=tip, disabled=barred)


def draw_recruits(ui: Ui, box: Box, draft: ForceDraft) -> None:
    """List the kinds of team, with those that may join the platoon first."""
    rules = draft.rules
    quality = draft.platoon.quality if draft.number else draft.force.commander.quality
    recce = rules.teams[draft.teams[0]].recce
    with kit.scroll_area(ui, box, "recruits") as column:
        for key in sorted(rules.teams, key=lambda key: rules.teams[key].recce != recce):
            barred, place = draft.why_not_add_team(key), column.cut_top(50, 4)
            tip, add = companies.about_kind(rules, key), partial(draft.add_team, key)
            row = kit.card(ui, place, f"add {key}", add, tip=tip, disabled=barred)
            look = companies.look(rules, key, 0, draft.force.nation)
            look = look._replace(platoon=draft.number, quality=quality)
            companies.draw_counters(ui, row.cut_left(36, 12), [look], 36)
            top, bottom = row.rows(2, 0)
            price = str(team_cost(rules, key, quality))
            ui.text(top.cut_right(48), price, theme.STRONG.tinted(theme.ACCENT), "right")
            ui.text(top, rules.teams[key].name, theme.STRONG, may_shorten=True)
            ui.text(bottom, companies.ratings(rules, key), theme.SMALL, may_shorten=True)
            if barred:
                ui.fill(place, theme.fade(theme.PANEL, 150), theme.RADIUS)
