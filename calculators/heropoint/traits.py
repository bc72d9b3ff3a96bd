"""Assets and complications, and the attribute points that a surplus of complications gives."""

from collections.abc import Sequence

from rulekit import Data, Refusal


def weight(traits: Sequence[str], data: Data) -> int:
    weights = data["rules"]["traits"]["weights"]
    return sum(weights[data["traits"][trait]["size"]] for trait in traits)


def extra_points(assets: Sequence[str], complications: Sequence[str], data: Data) -> int:
    """One attribute point for each full Major's worth by which complications outweigh assets."""
    rules = data["rules"]["traits"]
    for field, traits in (("assets", assets), ("complications", complications)):
        if len(set(traits)) < len(traits):
            raise Refusal("You can take each trait only once.", field)
        if not rules["least"] <= len(traits) <= rules["most"]:
            raise Refusal(f"Take from {rules['least']} to {rules['most']} {field}.", field)
    good, bad = weight(assets, data), weight(complications, data)
    if good > bad and rules["assets_must_be_paid_for"]:
        raise Refusal(
            f"Complications must pay for assets: your assets weigh {good}, "
            f"and your complications only {bad}.",
            "complications",
        )
    return max(0, bad - good) // int(rules["surplus_for_a_point"])
