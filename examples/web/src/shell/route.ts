/** Which page the address names. */

import { useEffect, useState } from "preact/hooks";

export const PAGES = ["checkers", "square", "study"] as const;
export type Page = (typeof PAGES)[number];

export interface Route {
  page: Page;
  /** What follows `#study/` in a link that holds a game. */
  link: string | null;
}

function currentRoute(): Route {
  const [name, ...rest] = location.hash.slice(1).split("/");
  const page = PAGES.find((page) => page === name) ?? "checkers";
  return { page, link: page === "study" && rest.length > 0 ? rest.join("/") : null };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const update = (): void => setRoute(currentRoute());
    addEventListener("hashchange", update);
    // The address may have changed between the first drawing and this.
    update();
    return () => removeEventListener("hashchange", update);
  }, []);
  return route;
}
