"""The colour that a class's name calls for, in English, Spanish and a little of other languages."""

from __future__ import annotations

import re
import unicodedata

# The first that fits wins, so a cloud's shadow is a shadow, and dry grass is grass. A pattern must
# match at the start of a word, in lower case and without accents.
_COVERS = {
    "#403d6b": r"shadow|shade\b|sombra",
    "#6f2d27": r"burn|fire|wildfire|quema|incendi",
    "#c6bfcf": r"cloud(?! forest)|cirrus|nubes?\b",
    "#93cafd": r"snow|ice\b|glaci|nieve|hielo",
    "#74aef0": r"shallow(?! soil)|aguas? (somera|poco profunda)",
    "#33afa2": r"wetland|marsh|swamp|mangrove|bogs?\b|peat|humedal|pantano|mangl|marisma|cienaga"
    r"|turbera",
    "#666d77": r"road|street(?! tree)|highway|rail|asphalt|pave|impervious|carretera|calles?\b"
    r"|camino|vias?\b|vial|autopista|asfalt|pavimento",
    "#cf9b23": r"crop|agri|farm|cultiv|arable|cereal|wheat|maize|corn\b|rice\b|padd(y|ies)|barley"
    r"|soy|potato|orchard|vineyard|trigo|maiz|arroz|cebada|soja|huert[ao]|vinedo|regadio|secano",
    "#898f51": r"shrub|scrub|bush|heath|matorral|arbust|maleza|monte bajo",
    "#37774b": r"(rain)?forest|wood|trees?\b|conifer|deciduous|broadlea|evergreen|bosque|boscos"
    r"|arbol|selva|pinar|foret|floresta|\w*wald\b",
    "#a4e96d": r"grass|herb|past[uoi]|meadow|prair|lawn|vegeta|hierba|prad(o|era)|cesped",
    "#c2281d": r"(sub)?urban|built|develop|village|settle|city|town|building|roof|residen"
    r"|industr|artificial|ciudad|pueblo|poblado|edifi|constru|asentamiento|tejado",
    "#928377": r"(bed)?rock|stone|cliff|scree\b|roca|rocos|roquedo|piedra",
    "#3a7dc9": r"(fresh|salt|sea)?water(s|body|bodies|ways?|courses?)?\b|lake|river(s|ine)?\b"
    r"|ocean|seas?\b|ponds?\b|reservoir|lagoon|flood(s|ed)?\b|aguas?\b|lagos?\b|laguna|rios?\b"
    r"|mar\b|embalse|eaux?\b|\w*wasser",
    "#d7c09f": r"bare|barren|soil|sand|sediment|clear|dry\b|beach|desert|dune|unpaved|suelo|arena"
    r"|playa|desierto|duna|desnud|seco\b",
}
# What a class is not says nothing of its colour.
_DENIED = r"\b(no|non|not|without|sin) \w+"
_ACCENTS = "[\u0300-\u036f]"


def cover_colour(name: str) -> str:
    """Empty if the name is of no known cover."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    plain = re.sub(_ACCENTS, "", unicodedata.normalize("NFKD", parted.casefold()))
    words = re.sub(_DENIED, "", " ".join(re.findall("[a-z]+", plain)))
    fitting = (colour for colour, cover in _COVERS.items() if re.search(rf"\b({cover})", words))
    return next(fitting, "")
