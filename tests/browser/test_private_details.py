"""The site works when the insides of Pyodide or of Material are not as its shortcuts expect."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.harness import build_site, serve, slow
from tests.support.hosts import script, untyped
from tests.support.reader import change_the_trick, gives_up, go, press, says


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    site = build_site(tmp_path_factory.mktemp("one-game") / "site", only=["briscola"])
    loader = next(site.rglob("pyodide.js"))
    shutil.copy(loader, loader.with_name("real.js"))
    with serve(site) as running:
        yield running


def a_pyodide(*, on_import="", before="", after=""):
    """The real loader, with some changes. Both ways of starting get it."""
    return script(f"""
        import {{ loadPyodide as real }} from "./real.js";
        {on_import};
        export async function loadPyodide(options) {{
            {before};
            const pyodide = await real(options);
            {after};
            return pyodide;
        }}""")


def answers_after(page, start):
    says(page.locator("tableside-tool").first, "Player 2 wins 10 points")
    expect(page.locator("html")).to_have_attribute("data-python", start)


ONLY_DOCUMENTED = """
    const stable = ["indexURL", "lockFileContents", "stdLibURL", "env", "createPyodideModule"];
    if (Object.keys(options).some((name) => !stable.includes(name))) throw new Error("An unknown option");
    if (![fetch, WebAssembly.instantiateStreaming].every((each) => `${each}`.includes("[native code]"))) {
        throw new Error("A replaced global");
    }"""
BROKEN = {
    "_makeSnapshot": a_pyodide(before="delete options._makeSnapshot"),
    "makeMemorySnapshot": a_pyodide(after="pyodide.makeMemorySnapshot = undefined"),
    "fsInit": a_pyodide(before="delete options.fsInit"),
    "FS": a_pyodide(after="pyodide.FS.mkdirTree = undefined"),
    "fetch": a_pyodide(on_import="Object.defineProperty(self, 'fetch', { value: fetch, writable: false })"),
    "instantiateStreaming": a_pyodide(on_import="Object.freeze(WebAssembly)"),
    "all at once": a_pyodide(before=ONLY_DOCUMENTED),
}


@pytest.mark.parametrize("detail", BROKEN)
@pytest.mark.slow
def test_a_tool_answers_when_a_shortcut_is_broken(page, host, detail):
    host.faults["/pyodide.js"] = BROKEN[detail]
    page.goto("games/briscola/")
    change_the_trick(page)
    answers_after(page, "plain")
    page.faults.clear()


COUNT_COMPILES = """
    pyodide.pyimport("builtins").exec(`import sys
sys.compiled = []
sys.addaudithook(lambda event, given: event == "compile" and sys.compiled.append(given[0]))
import tableside.browser
print("compiled", sum(b"__create_fn__" in source for source in sys.compiled))`, pyodide.toPy({}))"""


def test_a_fast_start_compiles_none_of_the_engines_dataclasses(page, host):
    host.faults["/pyodide.js"] = a_pyodide(after=COUNT_COMPILES)
    page.goto("games/briscola/")
    with page.expect_console_message(lambda said: said.text.startswith("compiled")) as count:
        change_the_trick(page)
    assert count.value.text == "compiled 0"


WATCH_THE_STAGE = """window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => (window.stage = data.stage ?? window.stage));
    }
}"""


@pytest.mark.slow
def test_a_tool_answers_when_a_shortcut_hangs(page, host):
    hang = "if (options._makeSnapshot) await new Promise(() => console.log('hung'))"
    host.faults["/pyodide.js"] = a_pyodide(before=hang)
    page.add_init_script(WATCH_THE_STAGE)
    page.clock.install()
    page.goto("games/briscola/")
    with page.expect_console_message(lambda said: said.text == "hung"):
        change_the_trick(page)
    page.wait_for_function("stage === 'starting'")
    page.clock.fast_forward(46_000)
    answers_after(page, "plain")


@pytest.mark.slow
def test_another_webassembly_module_is_not_swapped_for_pyodides(page, host):
    empty_module = """
        const headers = { "Content-Type": "application/wasm" };
        const file = new Response(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]), { headers });
        const { module } = await WebAssembly.instantiateStreaming(file, {});
        if (WebAssembly.Module.exports(module).length) throw new Error("The wrong module")"""
    host.faults["/pyodide.js"] = a_pyodide(before=empty_module)
    page.goto("games/briscola/")
    change_the_trick(page)
    answers_after(page, "compiled")


@pytest.mark.slow
def test_the_plain_start_reports_a_failed_download(page, host):
    host.faults["/pyodide.js"] = BROKEN["all at once"]
    host.faults["python_stdlib.zip"] = lambda request: request.send_error(404)
    page.goto("games/briscola/")
    trick = change_the_trick(page)
    expect(trick.locator(".ts-status")).to_contain_text("could not load")
    del host.faults["python_stdlib.zip"]
    press(trick, "Retry")
    answers_after(page, "plain")
    page.faults.clear()


@pytest.mark.slow
def test_only_the_plain_start_needs_the_type_of_a_wasm_file(page, host):
    host.faults[".wasm"] = untyped
    page.goto("games/briscola/")
    change_the_trick(page)
    answers_after(page, "compiled")
    host.faults["/pyodide.js"] = BROKEN["all at once"]
    page.route("**/pyodide.js", lambda route: route.continue_())  # a route turns the browser's cache off
    page.reload()
    expect(change_the_trick(page).locator(".ts-status")).to_contain_text("the wrong type")


@pytest.mark.slow
def test_the_plain_start_reports_a_download_that_hangs(page, host):
    host.faults["/pyodide.js"] = BROKEN["all at once"]
    page.route("**/python_stdlib.zip", lambda route: None)
    page.clock.install()
    page.goto("games/briscola/")
    with page.expect_request("**/python_stdlib.zip"):
        trick = change_the_trick(page)
    gives_up(page, trick)


IS_NATIVE = "(method) => `${eval(method)}`.includes('[native code]')"


@pytest.mark.parametrize("known", [True, slow(False)], ids=["known", "unknown"])
def test_material_is_patched_only_if_it_is_known_and_the_site_works_either_way(page, host, known):
    settings = next(host.site.rglob("lib/build.js")).read_text("utf-8")
    if not known:
        host.faults["lib/build.js"] = script(settings.replace("KNOWN = true", "KNOWN = false"))
    page.goto("")
    assert page.evaluate(IS_NATIVE, "Worker.prototype.postMessage") != known
    assert page.evaluate(IS_NATIVE, "MediaQueryList.prototype.addListener")
    page.evaluate("window.sameWindow = true")
    page.locator(".ts-box-title").tap()
    says(change_the_trick(page), "Player 2 wins 10 points")
    assert page.evaluate("'sameWindow' in window") == known
    go(page, "games/briscola/table/")
    expect(page.locator("tableside-pad tfoot td").first).to_have_text("0")
    page.locator("label.md-header__button[for=__search]").tap()
    press(page, "Search all games")
    page.locator("[data-md-component=search-query]").press_sequentially("chiamata")
    expect(page.locator(".md-search-result__link").first).to_contain_text("Briscola")


@pytest.mark.slow
def test_an_unknown_material_that_navigates_in_place_keeps_its_old_page_whole(page, host):
    settings = next(host.site.rglob("lib/build.js")).read_text("utf-8")
    host.faults["lib/build.js"] = script(settings.replace("KNOWN = true", "KNOWN = false"))
    # Material navigates in place by itself to what the sitemap lists.
    pages = "".join(f"<url><loc>{host.url}{path}</loc></url>" for path in ("", "games/briscola/"))
    host.faults["sitemap.xml"] = script(f"<urlset>{pages}</urlset>")
    page.goto("", wait_until="networkidle")
    page.evaluate("window.oldArticle = document.querySelector('article')")
    page.locator(".ts-box-title").tap()
    says(change_the_trick(page), "Player 2 wins 10 points")
    assert page.evaluate("!oldArticle.isConnected && oldArticle.childElementCount > 0")
