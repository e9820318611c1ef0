"""A campaign that hasn't begun, with the player's choice of company and fog."""

from pathlib import Path

from msgspec.structs import replace

from game.files.campaigns.battles import check_battles, shipped_company
from game.files.campaigns.progress import Progress, begun
from game.files.campaigns.read import read_campaign
from game.files.campaigns.schema import Campaign
from game.files.campaigns.tour import TOUR, USUAL_COMPANY, dealt, tour_path
from game.files.catalogue import CatalogueEntry, catalogue, find
from game.files.forces import check_fielding, read_force
from game.files.kinds import FileKind
from game.files.problems import FileError, Problem
from game.files.rules.read import standard_rules
from game.world.force import Force
from game.world.nations import Nation


def on_offer() -> list[CatalogueEntry]:
    """The shipped campaigns, the tour, and then the player's own."""
    tour = CatalogueEntry(tour_path(), TOUR.title(), own=False)
    return sorted([*catalogue(FileKind.CAMPAIGN), tour], key=lambda entry: entry.own)


def source_of(reference: Path) -> Path:
    """A campaign's file, or `tour_path()`. A file called "tour" comes first. Raises FileError."""
    try:
        return find(FileKind.CAMPAIGN, reference)
    except FileError:
        if str(reference).casefold() == TOUR:
            return tour_path()
        raise


class NewCampaign:
    """Each method raises FileError at a fault, and then changes nothing."""

    def __init__(self, path: Path, seed: int) -> None:
        self.path, self.seed, self.is_tour = path, seed, path == tour_path()
        if self.is_tour:
            usual = read_force(find(FileKind.FORCE, USUAL_COMPANY), standard_rules()).force
            self._take(usual)
        else:
            self.campaign: Campaign = read_campaign(path)
            self.company: Force = shipped_company(self.campaign, path)
        self.fog = self.campaign.fog

    def use_company(self, path: Path) -> None:
        force = read_force(path, standard_rules()).force
        check_fielding(force, standard_rules(), self.campaign.budget, path)
        self._take(force)

    def use_nation(self, nation: Nation) -> None:
        self._take(replace(self.company, nation=nation, nation_name=""))

    def use_seed(self, seed: int) -> None:
        self.seed = seed
        self._take(self.company)

    def _take(self, company: Force) -> None:
        self.company = company
        if self.is_tour:
            self.campaign = dealt(self.seed, company)

    def warnings(self) -> list[Problem]:
        """A tour has no author to warn."""
        return [] if self.is_tour else check_battles(self.campaign, self.path, self.company)

    def begun(self, opponent: str) -> Progress:
        campaign = replace(self.campaign, fog=self.fog)
        return begun(campaign, self.path, self.company, opponent, self.seed)
