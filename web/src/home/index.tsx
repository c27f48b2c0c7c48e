import { useEffect, useState } from "preact/hooks";
import { LanguageSwitch } from "../sheets/parts/language";
import { loadRoom } from "../sheets/parts/room";
import { Button } from "../ui/button";
import { Emblem } from "../ui/emblem";
import { t } from "../words";
import { AgainstBots } from "./bots";
import { MyTables } from "./my-tables";
import { NewTableSheet } from "./new-table";
import "./home.css";

export function Home() {
  const [opening, setOpening] = useState(false);
  const words = t().home;

  // Only to have the form ready: it reports a failure itself.
  useEffect(() => void loadRoom().catch(() => {}), []);

  return (
    <main class="home">
      <header class="home-hero">
        <Emblem />
        <h1 lang="en">mehfil</h1>
        <p>{words.tagline}</p>
      </header>
      <div class="home-doors">
        <div class="home-friends">
          <Button kind="primary" icon="people" wide onClick={() => setOpening(true)}>
            {words.forFriends}
          </Button>
          <p class="hint">{words.promise}</p>
        </div>
        <AgainstBots />
        <MyTables />
      </div>
      <footer class="home-foot">
        <LanguageSwitch />
      </footer>
      {opening && <NewTableSheet onClose={() => setOpening(false)} />}
    </main>
  );
}
