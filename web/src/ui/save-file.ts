/** Hands the player a file, as a download. */
export function saveFile(name: string, text: string, type: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.click();
  // Safari asks before it saves, and needs the file until it has an answer.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
