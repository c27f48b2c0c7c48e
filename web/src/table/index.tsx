import { useLayoutEffect } from "preact/hooks";
import { connect } from "../net/connection";
import { Sheets } from "../sheets";

export function TableScreen(props: { table: string; token?: string; onJoin: () => void }) {
  useLayoutEffect(() => connect(props.table, props.token), [props.table, props.token]);
  return <Sheets />;
}
