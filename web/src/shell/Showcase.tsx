import "./showcase.css";
import type { ComponentChildren } from "preact";
import { BattleWheel } from "../art/BattleWheel";
import { Card } from "../art/Card";
import { Emblem } from "../art/Emblem";
import { LeaderDisc } from "../art/Leader";
import { WormGraphic } from "../art/Worm";
import { MapText } from "../board/MapText";
import { type Piece, Pieces } from "../board/Pieces";
import { Storm } from "../board/Storm";
import { Strongholds } from "../board/Strongholds";
import { terrainLayer } from "../board/Terrain";
import { factionStyles, getFactionColorVariables } from "../data/factions";
import { EditionScope } from "../edition/EditionScope";

const createForcePiece = (faction: string, location: string, forces: number): Piece => ({
  locationId: location,
  token: { kind: "forces", faction, forces, elite: 0 },
});

const samplePieces: Piece[] = [
  createForcePiece("atreides", "arrakeen:10", 10),
  createForcePiece("harkonnen", "carthag:11", 7),
  createForcePiece("emperor", "carthag:11", 9),
  createForcePiece("fremen", "sietch-tabr:14", 8),
  createForcePiece("guild", "tueks-sietch:5", 5),
  createForcePiece("bene-gesserit", "habbanya-sietch:17", 4),
  { locationId: "hagga-basin:13", token: { kind: "spice", amount: 6 } },
  { locationId: "cielago-south:2", token: { kind: "spice", amount: 12 } },
];

/** The decorative map has one fixed size. */
const sizing = { scale: 1.2, minFontSize: 17 };

/** The home page's hero section: `children` beside a decorative map. */
export function Hero({ children }: { children: ComponentChildren }) {
  return (
    <section class="hero">
      <div class="stack">{children}</div>
      <div class="globe" aria-hidden="true">
        <EditionScope>
          {terrainLayer}
          <MapText sizing={sizing} />
          <svg viewBox="0 0 1000 1000" aria-hidden="true">
            <Storm sector={8} />
            <Strongholds pieces={samplePieces} sizing={sizing} />
            <Pieces pieces={samplePieces} sizing={sizing} />
            <g transform="translate(250 520) scale(1.1)">
              <WormGraphic />
            </g>
          </svg>
        </EditionScope>
      </div>
    </section>
  );
}

function FeatureCard({ title, art, children }: { title: string; art: ComponentChildren; children: string }) {
  return (
    <li class="panel">
      <div class="feature-art" aria-hidden="true">
        {art}
      </div>
      <h2>{title}</h2>
      <p class="muted">{children}</p>
    </li>
  );
}

/** The home page's lists of features and factions. */
export function Showcase() {
  const cards = ["crysknife", "karama", "shield"].map((id) => <Card key={id} id={id} />);
  const leaders = ["lady-jessica", "stilgar", "feyd-rautha"].map((id) => <LeaderDisc key={id} id={id} size={84} />);
  return (
    <>
      <ul class="features">
        <FeatureCard title="Every rule explained" art={cards}>
          See the cost before you commit. Whatever you cannot do says why, and links its rule.
        </FeatureCard>
        <FeatureCard title="An evening, or a month" art={<BattleWheel faction="atreides" dial={7} size={100} />}>
          Play live, or a move at a time from your phone. Leave orders, and catch up when you return.
        </FeatureCard>
        <FeatureCard title="No empty seats" art={leaders}>
          Bots of four strengths play every faction, and see no more than you would.
        </FeatureCard>
      </ul>
      <ul class="houses" aria-label="The twelve factions">
        {Object.entries(factionStyles).map(([id, { name }]) => (
          <li key={id} style={getFactionColorVariables(id)}>
            <Emblem faction={id} size={44} />
            {name}
          </li>
        ))}
      </ul>
    </>
  );
}
