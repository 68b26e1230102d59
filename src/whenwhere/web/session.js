// Asking the server, and signing in when it wants its token.

/** The dialog that asks for the token. */
export const gate = Object.assign(document.createElement("dialog"), {
  id: "gate",
  innerHTML: `<form>
    <h2>This site needs its token</h2>
    <input name="token" type="password" aria-label="Token" autocomplete="current-password" required>
    <button class="primary">Sign in</button>
    <p class="quiet"></p>
  </form>`,
});
document.body.append(gate);

/** An error has the `status`, if there was an answer. */
export async function api(path, { json, timeout = 10_000, ...options } = {}) {
  if (json) Object.assign(options, { body: JSON.stringify(json), headers: { "Content-Type": "application/json" } });
  let response, answer;
  try {
    response = await fetch(`api/${path}`, { ...options, cache: "no-store", signal: AbortSignal.timeout(timeout) });
    answer = response.headers.get("Content-Type") === "application/json" && response.status !== 204 ? await response.json() : null;
  } catch {
    throw new Error("the site cannot be reached");
  }
  if (response.ok && (answer || response.status === 204)) return answer;
  if (response.status === 401 && !gate.open) gate.showModal();
  throw Object.assign(new Error(answer?.detail ?? `the site cannot be reached (status ${response.status})`), { status: response.status });
}

gate.onsubmit = async (submission) => {
  submission.preventDefault();
  const headers = { Authorization: `Bearer ${submission.target.token.value.trim().replace(/[^!-~]/g, " ")}` };
  try {
    await api("session", { method: "POST", headers });
    location.reload();
  } catch (error) {
    gate.querySelector("p").textContent = error.status === 401 ? "That is not the token." : `It could not be checked: ${error.message}.`;
  }
};

export const signOut = () => api("session", { method: "DELETE" }).then(
  () => location.reload(),
  (error) => alert(`You are still signed in: ${error.message}.`),
);
