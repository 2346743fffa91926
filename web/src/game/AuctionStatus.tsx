import "./auction.css";
import type { View } from "../api/types";
import { Card } from "../art/Card";
import { Emblem, FactionName } from "../art/Emblem";
import { SpiceAmount } from "../art/Icon";
import { getDisplayName } from "../data/catalog";
import { openInspector } from "../inspect/inspectorState";
import { getWordOption } from "../words/options";

/** Renders the card for sale, the highest bid and each bidder's status. */
export function AuctionStatus({ view }: { view: View }) {
  const { auction, decks, factions, prompt } = view;
  if (!auction) return null;
  const { card, bid, bidder, seller, style } = auction;
  const format = style && getWordOption("auction-cache", style);
  const getBidderStatus = (faction: string) => {
    const player = factions[faction];
    if (faction === bidder) return "leads";
    if (player && player.hand_size >= player.hand_limit) return "full";
    if (auction.passed?.includes(faction)) return "passed";
    return prompt?.kind === "required" && prompt.asked?.includes(faction) ? "to bid" : "";
  };
  return (
    <div class="auction">
      {card ? (
        <button type="button" onClick={() => openInspector("card", card)}>
          <Card id={card} />
        </button>
      ) : (
        <Card />
      )}
      <div>
        {format && (
          <p class="auction-format">
            <b>{format.label}.</b> {format.description}
          </p>
        )}
        <p class="standing-bid">
          {bidder ? (
            <>
              <SpiceAmount amount={bid} /> <FactionName faction={bidder} />
            </>
          ) : (
            "No bid yet"
          )}
          <span class="muted">
            {seller ? `Sold by ${getDisplayName(seller)}` : decks.lots ? `${decks.lots} more to sell` : "Last card"}
          </span>
        </p>
        <ol aria-label="Bidders">
          {auction.order?.map((faction) => (
            <li key={faction} data-state={getBidderStatus(faction)} title={getDisplayName(faction)}>
              <Emblem faction={faction} size={24} />
              <span class="sr-only">{getDisplayName(faction)}</span>
              <span>{getBidderStatus(faction)}</span>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
