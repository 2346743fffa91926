const segmentLinesPath = "M-36-16q34 16 68 0M-37-36q33 17 66 3M-34-56q31 19 63 8M-27-76q28 21 59 13M-17-94q24 23 55 19";

/** Draws a sandworm inside an SVG, with its base at the origin and a height of about 150 units. */
export function WormGraphic() {
  return (
    <g stroke-linejoin="round">
      <path d="M-34 4C-42-40-34-84-4-114l54 34C30-58 26-28 34 4z" fill="#b08a5e" stroke="#38220f" stroke-width="2.5" />
      <path d="M12 4C2-34 8-66 32-92l18 12C30-58 26-28 34 4z" fill="#38220f" opacity="0.35" />
      <path d={segmentLinesPath} fill="none" stroke="#4e341b" stroke-width="2" />
      <g transform="translate(25 -102) rotate(32) scale(1 0.8)">
        <path
          d="M0-52Q22-40 30-18 50 2 45 26 22 38 0 35-22 38-45 26-50 2-30-18-22-40 0-52z"
          fill="#c79f6e"
          stroke="#38220f"
          stroke-width="2.5"
        />
        <circle r="30" fill="#6a1f14" />
        <circle r="23" fill="none" stroke="#fbf1da" stroke-width="14" stroke-dasharray="1.7 3.46" />
        <circle r="15" fill="#1c0806" />
        <circle r="11" fill="none" stroke="#d9c3a0" stroke-width="7" stroke-dasharray="1 2.46" />
      </g>
      <path
        d="M-66 10c4-14 14-12 20-18 8-8 16 2 24 2 10-6 16 4 26 2 10-6 18 0 26-4 12-6 16 4 22 6s12 6 14 12q-66 16-132 0"
        fill="#dba660"
      />
    </g>
  );
}
