// A WebKit browser of a phone's size, for WebKitWebDriver to start: gjs -m webkit-window.js PROFILE DOWNLOADS WIDTH HEIGHT
// WebKit's own MiniBrowser keeps nothing on disk while it is driven, so a restart could not be tested in it.
import Gio from "gi://Gio";
import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";
import { programArgs } from "system";

const [profile, downloads, width, height] = programArgs;

Gtk.init(null);
const storage = new WebKit.WebsiteDataManager({ baseDataDirectory: `${profile}/data`, baseCacheDirectory: `${profile}/cache` });
const context = new WebKit.WebContext({ websiteDataManager: storage });
context.set_preferred_languages(["en-GB"]);
context.set_automation_allowed(true);

context.connect("download-started", (_, download) => {
  download.connect("decide-destination", (_, name) => {
    // A file has its name only once it is whole.
    const [part, whole] = [`${name}.part`, name].map((name) => Gio.File.new_for_path(`${downloads}/${name}`));
    download.set_destination(part.get_uri());
    download.connect("finished", () => part.move(whole, Gio.FileCopyFlags.NONE, null, null));
    return true;
  });
});

const settings = new WebKit.Settings({ enableWriteConsoleMessagesToStdout: true, hardwareAccelerationPolicy: WebKit.HardwareAccelerationPolicy.NEVER });
const view = new WebKit.WebView({ webContext: context, settings, isControlledByAutomation: true });
const frame = new Gtk.Window({ defaultWidth: Number(width), defaultHeight: Number(height), child: view });
view.connect("close", () => Gtk.main_quit());

context.connect("automation-started", (_, session) => {
  const about = new WebKit.ApplicationInfo();
  about.set_name("webkit");
  about.set_version(WebKit.get_major_version(), WebKit.get_minor_version(), WebKit.get_micro_version());
  session.set_application_info(about);
  session.connect("create-web-view", () => view);
});

frame.show_all();
view.grab_focus();
Gtk.main();
