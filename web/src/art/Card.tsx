import "./art.css";
import { cards, getDisplayName } from "../data/catalog";
import { Icon } from "./Icon";

const captionsByClass: Record<string, string> = {
  "weapon-projectile": "Projectile",
  "weapon-poison": "Poison",
  "weapon-special": "Weapon",
  "defense-projectile": "Stops projectile",
  "defense-poison": "Stops poison",
  "defense-special": "Defense",
  worthless: "Worthless",
  "cheap-hero": "Leader",
  special: "Special",
};

/** Returns the CSS class that colors a card by its category. */
export const getCardColorClass = (id: string) => `tone-${cards.get(id)?.class ?? "special"}`;

/** A Treachery card, or its back if there is no ID. Its width is the CSS variable --card. */
export function Card({ id }: { id?: string }) {
  if (!id) {
    return (
      <span class="card back" role="img" aria-label="A face-down card">
        <Icon name="karama" strokeWidth={0.8} />
      </span>
    );
  }
  return (
    <span class={`card ${getCardColorClass(id)}`}>
      <span class="card-art">
        <Icon name={id} strokeWidth={1.25} />
      </span>
      <span class="card-name">{getDisplayName(id).replace("force", "force\u00ad")}</span>
      <span class="card-class">{captionsByClass[cards.get(id)?.class ?? ""]}</span>
    </span>
  );
}
