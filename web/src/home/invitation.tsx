/** What someone with no seat sees on opening a table's link. */
export function Invitation(_props: { table: string; onWatch: () => void }) {
  return <main />;
}
