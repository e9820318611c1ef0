"""The ranks and names from which each nation's leaders are dealt (15.4)."""

from typing import NamedTuple

from game.world.nations import Nation


class NameLists(NamedTuple):
    ranks: list[str]
    """A sergeant's, two for a platoon's officer, and a company commander's."""
    given: list[str]
    surnames: list[str]


def _lists(*lists: str) -> NameLists:
    return NameLists(*(words.split() for words in lists))


NAMES = {
    Nation.AMERICAN: _lists(
        "Sgt 2Lt Lt Capt",
        "Earl Frank George Harold Homer Jack James Joseph Leo Louis Ralph Raymond Sam Walter",
        """Abbott Baca Boone Brewer Calloway Cohen Dawes DeLuca Dunphy Fontaine Garza Gentry Hadley
        Hoyt Jablonski Keane Kowalski Lindgren Lomax Maddox McCabe Novak Oakes Pruitt Quinlan
        Rizzo Sayer Schaaf Tolliver Vance Whitlock Yoder""",
    ),
    Nation.BRITISH: _lists(
        "Sgt 2Lt Lt Capt",
        "Alan Arthur Colin Denis Derek Edward Geoffrey Hugh Ian Kenneth Peter Ronald Stanley Tom",
        """Ainsley Bellamy Birtles Cardew Catchpole Dacre Drummond Ellery Fairbairn Garside Gwynne
        Hallam Hebden Inglis Jessop Kerslake Lacey Macrae Marlow Nuttall Orde Pascoe Pryce Rudge
        Selby Strachan Tennant Thwaite Upton Venn Wardle Yelland""",
    ),
    Nation.GERMAN: _lists(
        "Fw Lt Oblt Hptm",
        "Alfred Bruno Dieter Emil Ernst Franz Georg Günter Hans Josef Karl Kurt Otto Walter",
        """Albers Behrens Brückner Dahl Eckert Fiedler Gerlach Haas Hellwig Imhoff Jansen Kessler
        Kranz Lindner Lorenz Mertens Nagel Oswald Pfeiffer Quandt Rehm Ritter Sauer Seidel Thiele
        Ulbrich Vogt Wendt Wieland Winkler Zander Ziegler""",
    ),
    Nation.ITALIAN: _lists(
        "Serg S.Ten Ten Cap",
        "Aldo Bruno Carlo Dino Enzo Ettore Franco Gino Guido Luigi Mario Paolo Renato Vittorio",
        """Amato Barbieri Basile Bellini Caputo Cattaneo Donati Fabbri Ferri Fiore Gallo Gentile
        Grassi Leone Longo Marchetti Mazza Monti Neri Orlando Pagano Parisi Pellegrini Riva Sala
        Sanna Serra Silvestri Testa Valente Vitale Zanetti""",
    ),
    Nation.SOVIET: _lists(
        "Sgt Jr.Lt Lt Capt",
        "Aleksei Andrei Boris Dmitri Fyodor Grigori Ilya Ivan Mikhail Nikolai Pavel Pyotr Yuri",
        """Akhmetov Belov Bondarenko Danilov Frolov Gromov Gusev Isayev Karpov Kovalenko Krylov
        Lapin Lebedev Melnik Mironov Nazarov Orlov Osipov Panin Petrosyan Rudenko Ryabov Savin
        Sokolov Tarasov Titov Ulanov Vlasenko Volkov Yegorov Zaitsev Zubov""",
    ),
}
