#include "codecs/zip.h"

#include <zip.h>

#include "support/failure.h"
#include "support/handle.h"
#include "system/modules.h"

namespace reel {
namespace {

ON_DEMAND(zip, zip_close);
ON_DEMAND(zip, zip_discard);
ON_DEMAND(zip, zip_file_add);
ON_DEMAND(zip, zip_file_set_dostime);
ON_DEMAND(zip, zip_file_set_external_attributes);
ON_DEMAND(zip, zip_open);
ON_DEMAND(zip, zip_register_cancel_callback_with_state);
ON_DEMAND(zip, zip_set_file_compression);
ON_DEMAND(zip, zip_source_buffer);
ON_DEMAND(zip, zip_source_file);
ON_DEMAND(zip, zip_source_free);
ON_DEMAND(zip, zip_source_keep);
ON_DEMAND(zip, zip_strerror);

void require(bool succeeded, zip_t* archive) {
    throwIfStopped();
    if (!succeeded) {
        throw OutputError(zip_strerror(archive));
    }
}

void add(zip_t* archive, const ZipEntry& entry) {
    const auto* text = std::get_if<std::string>(&entry.content);
    Handle<zip_source_t, zip_source_free> source(
        text != nullptr
            ? zip_source_buffer(archive, text->data(), text->size(), 0)
            : zip_source_file(archive, std::get<std::filesystem::path>(entry.content).c_str(), 0, 0));
    require(source != nullptr, archive);
    // The archive takes over one reference, if it takes the entry.
    const zip_int64_t index = zip_file_add(archive, entry.name.c_str(), source.get(), 0);
    if (index >= 0) {
        zip_source_keep(source.get());
    }
    constexpr zip_uint16_t firstDayOf1980 = 1U << 5U | 1U;
    require(
        index >= 0 && zip_file_set_dostime(archive, index, 0, firstDayOf1980, 0) == 0 &&
            zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_DOS, 0) == 0 &&
            zip_set_file_compression(archive, index, text != nullptr ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 0) == 0,
        archive);
}

}  // namespace

void writeZip(const std::filesystem::path& file, const std::vector<ZipEntry>& entries) {
    Handle<zip_t, zip_discard> archive(zip_open(file.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr));
    if (!archive) {
        throw OutputError("the archive cannot be opened");
    }
    for (const ZipEntry& entry : entries) {
        add(archive.get(), entry);
    }
    zip_register_cancel_callback_with_state(
        archive.get(), [](zip_t*, void*) { return stopSignal(); }, nullptr, nullptr);
    // Closing frees it, unless it fails.
    zip_t* open = archive.release();
    if (zip_close(open) != 0) {
        archive.reset(open);
        require(false, open);
    }
}

}  // namespace reel
