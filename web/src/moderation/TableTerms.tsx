import type { Table } from "../api/types";
import { formatCount } from "../data/catalog";
import { CustomStartNotice } from "../lobby/CustomStartNotice";
import { insertListSeparators } from "../words/format";

/** States what players accept by playing: who moderates, and who can see their secrets. */
export function TableTerms({ table: { moderators, settings, status, custom_start } }: { table: Table }) {
  return (
    <>
      {custom_start && <CustomStartNotice start={custom_start} />}
      {moderators && (
        <p>
          Moderated by <b>{insertListSeparators(moderators.map((name) => <bdi key={name}>{name}</bdi>))}</b>. A
          moderator sees no secrets, and can correct the position, take back moves and judge the result.
        </p>
      )}
      {!!settings.caster_delay && (
        <p class="warning">
          <b>Caster's view.</b> Anyone with this table's link, players too, can see everything,{" "}
          {formatCount(settings.caster_delay, "whole turn")} late. That shows secrets that last: traitors, Face Dancers,
          the Bene Gesserit prediction, cards still in hand, spice and face-down tokens.
          {status === "lobby" && " Saying that you are ready agrees to it."}
        </p>
      )}
    </>
  );
}
