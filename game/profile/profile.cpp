#include "game/profile/profile.hpp"

#include "game/platform/disk.hpp"
#include "game/profile/places.hpp"

namespace lianqi {
namespace {

Path lockFor(Path file) {
    return file.replace_extension(".lock");
}

} // namespace

Profile::Profile(Path file, Scribe& scribe, Scribe::Report report)
    : file_(std::move(file)), scribe_(scribe), report_(std::move(report)) {
    try {
        data_ = load();
    } catch (const Error& error) {
        report_(error.message());
    }
}

// NOLINTNEXTLINE(bugprone-exception-escape): `store` throws on the scribe's thread, which catches it.
Profile::~Profile() {
    if (const std::scoped_lock lock(mutex_); unsaved_ != ProfileData()) {
        scribe_.later(file_, std::bind_front(&Profile::store, this)); // The disk may have room again by now.
    }
    scribe_.flush();
}

Record Profile::record(std::string_view id) const {
    const auto found = data_.records.find(id);
    return found == data_.records.end() ? Record() : found->second;
}

void Profile::improve(const std::string& id, const Record& record) {
    apply({.records = {{id, record}}});
}

void Profile::apply(const ProfileData& changes) {
    data_.merge(changes);
    const std::scoped_lock lock(mutex_);
    unsaved_.merge(changes);
    scribe_.later(file_, std::bind_front(&Profile::store, this));
}

/// Throws Error if a file that cannot be used cannot be set aside either, so that nothing overwrites it.
ProfileData Profile::load() const {
    std::error_code failure;
    if (!exists(file_, failure) && !failure) {
        return {};
    }
    try {
        return readProfile(readFile(file_));
    } catch (const Error& error) {
        const Path aside = file_.parent_path() / ("profile-kept-" + uniqueName() + ".json");
        rename(file_, aside, failure);
        if (failure) {
            throw error.within(Message::verbatim(file_.string()));
        }
        report_("Your profile could not be read ({}). It is kept as {}, and a new one begins."_msg(
            error.message(), aside.string()));
        return {};
    }
}

void Profile::store() {
    const ProfileData changes = [&] {
        const std::scoped_lock lock(mutex_);
        return unsaved_;
    }();
    const platform::FileLock otherCopies(lockFor(file_));
    ProfileData stored = load();
    stored.merge(changes);
    platform::writeAtomically(file_, writeProfile(stored));
    if (const std::scoped_lock lock(mutex_); unsaved_ == changes) {
        unsaved_ = {};
    }
}

} // namespace lianqi
