//! The terminal that started the game, if one did.

/// A windowed program on Windows has no console until it asks for its parent's.
#[cfg(windows)]
#[allow(unsafe_code)]
pub(crate) fn attach() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: It takes no pointer, and fails harmlessly where the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

#[cfg(not(windows))]
pub(crate) fn attach() {}

/// Says why the game cannot start: in the terminal, or in a box where Windows has given it none.
pub(crate) fn complain(message: &str) {
    eprintln!("popslide: {message}");
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null() {
        let notice = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        notice.set_title("Popslide").set_description(message).show();
    }
}
