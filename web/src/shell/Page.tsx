import "./page.css";
import type { ComponentChildren } from "preact";

export function Wordmark() {
  return (
    <a class="wordmark" href="/" aria-label="Arrakis home">
      <img src="/icon.svg" alt="" width="32" height="32" />
      <span>Arrakis</span>
    </a>
  );
}

/** The layout of every page except the game screen. `nav` is appended to the header's links. */
export function Page({ nav, children }: { nav?: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="page">
      <header class="row">
        <Wordmark />
        <span class="grow" />
        <nav class="row" aria-label="Site">
          <a class="btn quiet" href="/learn">
            Learn
          </a>
          <a class="btn quiet" href="/rules">
            Rules
          </a>
          <a class="btn quiet" href="/profile">
            Profile
          </a>
          {nav}
        </nav>
      </header>
      <main class="stack">{children}</main>
    </div>
  );
}
