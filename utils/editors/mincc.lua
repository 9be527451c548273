-- Starts mincc-lsp for the files of mincc's languages. Copy this to ~/.config/nvim/plugin/.
local filetypes = { minim = "minim", tri = "triangle", sjava = "simplejava", java = "java" }
local client -- One server has all the buffers, so that it sees the unsaved files of a program.

local function start()
  local config = { name = "mincc", cmd = { "mincc-lsp" }, on_exit = function() client = nil end }
  return (vim.lsp.start or vim.lsp.start_client)(config)
end

for suffix, filetype in pairs(filetypes) do
  vim.api.nvim_create_autocmd({ "BufNewFile", "BufRead", "BufFilePost" }, {
    pattern = "*." .. suffix,
    callback = function(event)
      vim.bo[event.buf].filetype = filetype
      vim.bo[event.buf].omnifunc = "v:lua.vim.lsp.omnifunc"
      client = client or start()
      if client then vim.lsp.buf_attach_client(event.buf, client) end
    end,
  })
end
