import { useState } from "preact/hooks";
import { CardArt } from "./cards/art";
import { Home } from "./home";
import { Invitation } from "./home/invitation";
import { tokenFor } from "./state/my-tables";
import { tableId } from "./state/route";
import { TableScreen } from "./table";
import { Toasts } from "./ui/toast";

function TableLink({ table }: { table: string }) {
  const [watching, setWatching] = useState(false);
  const token = tokenFor(table);
  if (!token && !watching) return <Invitation table={table} onWatch={() => setWatching(true)} />;
  return <TableScreen table={table} token={token} onJoin={() => setWatching(false)} />;
}

export function App() {
  const table = tableId.value;
  return (
    <>
      <CardArt />
      {table ? <TableLink key={table} table={table} /> : <Home />}
      <Toasts />
    </>
  );
}
