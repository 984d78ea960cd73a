import { Languages, Moon, Sun } from "lucide-react";
import { createContext, type ReactNode, use, useLayoutEffect, useMemo, useState } from "react";
import { Button } from "../ui/button.tsx";
import { en, type Words } from "../words/en.ts";
import { type Formats, formatsFor } from "../words/formats.ts";
import { zh } from "../words/zh.ts";

interface Preferences {
  words: Words;
  formats: Formats;
  dark: boolean;
  switchLanguage(): void;
  switchTheme(): void;
}

const Context = createContext<Preferences | undefined>(undefined);
const usePreferences = (): Preferences => use(Context) as Preferences;

export const useWords = (): Words => usePreferences().words;
export const useFormats = (): Formats => usePreferences().formats;

function useStored(key: string): [string | null, (value: string) => void] {
  const [value, setValue] = useState(() => localStorage.getItem(key));
  function store(next: string): void {
    localStorage.setItem(key, next);
    setValue(next);
  }
  return [value, store];
}

/** Language and theme follow the browser until a person chooses. */
export function PreferencesProvider({ children }: { children: ReactNode }): ReactNode {
  const [language, setLanguage] = useStored("evolver.language");
  const [theme, setTheme] = useStored("evolver.theme");
  const words = (language ?? navigator.language).startsWith("zh") ? zh : en;
  const formats = useMemo(() => formatsFor(words.locale), [words]);
  const dark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;

  useLayoutEffect(() => {
    document.documentElement.lang = words.locale;
    if (theme) document.documentElement.dataset.theme = theme;
  }, [words, theme]);

  const switchLanguage = (): void => setLanguage(words === zh ? "en" : "zh");
  const switchTheme = (): void => setTheme(dark ? "light" : "dark");
  return <Context value={{ words, formats, dark, switchLanguage, switchTheme }}>{children}</Context>;
}

export function PreferenceButtons(): ReactNode {
  const { words, dark, switchLanguage, switchTheme } = usePreferences();
  return (
    <>
      <Button look="quiet" icon={Languages} onClick={switchLanguage}>
        {words.shell.otherLanguage}
      </Button>
      <Button
        look="quiet"
        icon={dark ? Sun : Moon}
        label={words.shell[dark ? "light" : "dark"]}
        onClick={switchTheme}
      />
    </>
  );
}
