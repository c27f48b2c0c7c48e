import { computed, signal } from "@preact/signals";
import { preferences } from "../../state/preferences";

/** Whether a finger is holding my hidden cards open. */
export const peeking = signal(false);

/** Whether the screen must give nothing of my hand away just now. */
export const covered = computed(() => preferences.hideCards.value && !peeking.value);
